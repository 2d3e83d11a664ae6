# The goals that gather every topic.
