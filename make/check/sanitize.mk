# The specs, the Lua fuzzer and failing allocations under AddressSanitizer and
# UndefinedBehaviorSanitizer, and threads under ThreadSanitizer. All have GM_ASSERT on.

CI_PACKAGES += clang libclang-rt-dev llvm libluajit-5.1-dev

SANITIZED := $(BUILD)/sanitized
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
SANITIZED_FLAGS := -O1 -gline-tables-only -fno-omit-frame-pointer -DGM_DEBUG $(SANITIZERS)
SANITIZED_CC := clang -std=c99 $(WARNINGS) $(SANITIZED_FLAGS)

# $(call objects_in,build folder,Lua version)
objects_in = $(CORE_SOURCES:%.c=$(1)/objects/%.o) $(BIND_SOURCES:%.c=$(1)/$(2)/%.o)
# $(call with_lua,pkg-config's name)
with_lua = $(shell pkg-config --cflags --libs $(1)) -lm

# libFuzzer's targets share these objects, which is why they carry its counters.
make_sanitized = $(MAKE) --no-print-directory BUILD=$(SANITIZED) CC=clang \
	CFLAGS='$(SANITIZED_FLAGS) -fsanitize=fuzzer-no-link'

.PHONY: sanitized-core sanitized-5.4 sanitized-5.1
sanitized-core:
	+@$(make_sanitized) $(CORE_SOURCES:%.c=$(SANITIZED)/objects/%.o)

sanitized-5.4 sanitized-5.1: sanitized-%: sanitized-core
	+@$(make_sanitized) $(SANITIZED)/$*/gamemath/core.so

$(SANITIZED)/lua5.4 $(SANITIZED)/luajit: spec/robust/c/sanitized_lua.c spec/robust/c/require.h
	@mkdir -p $(@D)
	$(SANITIZED_CC) $< $(call with_lua,$(@F)) -o $@

# The two runtimes, one for each front end. The time limit turns a hang into a failure.
sanitized_env = ulimit -t $(CPU_SECONDS) && GAMEMATH_BUILD='$(BUILD)' \
	$(subst $(BUILD)/,$(SANITIZED)/,$(call lua_env,$(1)))
sanitized_lua_5.4 = $(call sanitized_env,5.4) $(SANITIZED)/lua5.4
sanitized_lua_jit = $(call sanitized_env,5.1) GAMEMATH_BACKEND=ffi $(SANITIZED)/luajit
CPU_SECONDS ?= 900

HOSTILE_CHECKS := sanitize sanitize-eager fuzz-api test-allocations
HOSTILE_TARGETS := $(HOSTILE_CHECKS:%=%-5.4) $(HOSTILE_CHECKS:%=%-jit)
CI_TARGETS += $(HOSTILE_TARGETS) test-threads
.PHONY: $(HOSTILE_TARGETS) test-threads

$(HOSTILE_CHECKS:%=%-5.4): sanitized-5.4 $(SANITIZED)/lua5.4 $(SIGNATURES)
$(HOSTILE_CHECKS:%=%-jit): sanitized-5.1 $(SANITIZED)/luajit $(SIGNATURES)

sanitize-5.4 sanitize-jit: sanitize-%:
	@$(sanitized_lua_$*) spec/support/run.lua $@ $(or $(SPECS),spec/api) $(BUSTED_FLAGS)

# Those that make and grow objects. All of spec/api would take CI too long.
EAGER_SPECS := spec/api/saving/trees_spec.lua spec/api/animation/clip_spec.lua \
	spec/api/spatial/grid_spec.lua spec/api/world/world_spec.lua \
	$(patsubst %,spec/api/array/%_spec.lua,array compile indices index_sets masks)

sanitize-eager-5.4 sanitize-eager-jit: sanitize-eager-%:
	@$(sanitized_lua_$*) spec/robust/hostile/eager.lua spec/support/run.lua $@ \
		$(or $(SPECS),$(EAGER_SPECS)) $(BUSTED_FLAGS)

FUZZ_CALLS ?= 100000
FUZZ_SEED ?= 1
fuzz-api-5.4 fuzz-api-jit: fuzz-api-%:
	@$(sanitized_lua_$*) spec/robust/hostile/fuzz.lua $(FUZZ_CALLS) $(FUZZ_SEED) $(FUZZ_TRACE)

test-allocations-5.4 test-allocations-jit: test-allocations-%:
	@$(sanitized_lua_$*) spec/robust/hostile/allocations.lua

CI_TARGETS += test-allocations-pure
.PHONY: test-allocations-pure
test-allocations-pure: $(SANITIZED)/luajit $(SIGNATURES)
	@$(call sanitized_env,none) GAMEMATH_BACKEND=lua $< spec/robust/hostile/allocations.lua

THREADED := $(BUILD)/threaded
THREADED_FLAGS := -O0 -gline-tables-only -DGM_DEBUG -fsanitize=thread

test-threads: $(SIGNATURES)
	+@$(MAKE) --no-print-directory BUILD=$(THREADED) CC=clang CFLAGS='$(THREADED_FLAGS)' \
		$(call objects_in,$(THREADED),5.4)
	@clang $(WARNINGS) $(THREADED_FLAGS) spec/robust/c/threads.c $(call objects_in,$(THREADED),5.4) \
		$(call with_lua,lua5.4) -o $(THREADED)/threads
	@GAMEMATH_BUILD='$(BUILD)' $(call lua_env,5.4) $(THREADED)/threads spec/robust/hostile/every_call.lua
