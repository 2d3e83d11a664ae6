# make spec-5.4, spec-jit and so on run the specs on one runtime. SPECS=path picks some.

SPEC_BUILD := $(BUILD)/spec
SIGNATURES := $(SPEC_BUILD)/signatures.lua
PACKAGES += lua-busted

# Debian installs busted for every Lua; LuaJIT finds the one for 5.1.
# $(call busted,version,interpreter,default specs)
busted = GAMEMATH_BUILD='$(BUILD)' $(call lua_env,$(1)) $(2) spec/support/run.lua $@ \
	$(or $(SPECS),$(3)) $(BUSTED_FLAGS)

$(SIGNATURES): $(filter %.h %.inc,$(LIBRARY_FILES)) $(shell find tools/gen -type f)
	$(GENERATOR) --specs $(SPEC_BUILD)
	@touch $@

$(SPEC_BUILD)/core.so: $(SIGNATURES) $(CORE_OBJECTS)
	$(COMPILE) $(SHARED) $(LDFLAGS) -I. $(SPEC_BUILD)/core_addresses.c $(CORE_OBJECTS) -lm -o $@

SPEC_TARGETS := spec-core spec-5.4 spec-5.3 spec-5.2 spec-5.1 spec-jit spec-nojit spec-ffi spec-tools
.PHONY: $(SPEC_TARGETS)

$(LUA_VERSIONS:%=spec-%): spec-%: $(call module,%) $(SIGNATURES)
	@$(call busted,$*,lua$*,spec/api)

spec-jit: $(call module,5.1) $(SIGNATURES)
	@$(call busted,5.1,luajit,spec/api)

spec-nojit: $(call module,5.1) $(SIGNATURES)
	@$(call busted,5.1,luajit -joff,spec/api)

# What only the FFI front end has, and its likeness to the other.
spec-ffi: $(call module,5.1) $(SIGNATURES)
	@$(call busted,5.1,luajit,spec/ffi)

spec-tools: $(call module,5.1) $(SIGNATURES)
	@$(call busted,5.1,luajit,spec/tools)

# Its prerequisites are in goals.mk, after every topic has added to CORE_SPEC_NEEDS.
spec-core:
	@$(call busted,5.1,luajit,spec/core)

# Puts new functions on the list of what later releases must keep.
.PHONY: promises
promises: $(call module,5.1) $(SIGNATURES)
	GAMEMATH_BUILD='$(BUILD)' $(call lua_env,5.1) luajit -e 'require("spec.support.promises").record()'
