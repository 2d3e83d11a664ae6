# The reference's pictures, which the library draws itself.

PICTURES := docs/reference/pictures
draw_pictures = mkdir -p $(1) && $(call lua_env,5.4) lua5.4 tools/draw_easing.lua $(1)

CI_TARGETS += check-pictures

.PHONY: pictures check-pictures
pictures: $(call module,5.4)
	$(call draw_pictures,$(PICTURES))

check-pictures: $(call module,5.4)
	rm -rf $(BUILD)/pictures
	$(call draw_pictures,$(BUILD)/pictures)
	@for drawn in $(BUILD)/pictures/*.svg; do \
		cmp "$$drawn" "$(PICTURES)/$${drawn##*/}" || { echo "run 'make pictures'"; exit 1; }; \
	done
