# Selections and the grid: tests that need a process of their own.

CI_TARGETS += test-search-neon test-search-out-of-memory

.PHONY: test-search-neon test-search-out-of-memory

$(BUILD)/search_backends: spec/c/search_backends.c $(CORE_OBJECTS)
	$(COMPILE) $(LDFLAGS) $^ -lm -o $@

# It follows test-neon, whose objects it shares.
test-search-neon: test-neon
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/arm64 CC=aarch64-linux-gnu-gcc LDFLAGS=-static \
		$(BUILD)/arm64/search_backends
	@qemu-aarch64 $(BUILD)/arm64/search_backends | grep 'neon: 0 of'

test-search-out-of-memory: $(call module,5.4) $(call module,5.1)
	@ulimit -v 300000 && $(call lua_env,5.4) lua5.4 spec/support/search_out_of_memory.lua && \
		$(call lua_env,5.1) luajit spec/support/search_out_of_memory.lua
