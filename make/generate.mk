# The generator. Its output is committed, so that users only compile.

GENERATOR = LUA_PATH='./?.lua' CC='$(CC)' luajit tools/gen/main.lua

.PHONY: gen check-generated
gen:
	$(GENERATOR)

check-generated:
	$(GENERATOR) --check

CI_TARGETS += check-generated
