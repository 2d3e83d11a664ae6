# The goals that gather every topic.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
RESULTS := $(BUILD)/results
# Builds in parallel, even when make was called without -j.
IN_PARALLEL = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: setup setup-ci demo test ci

setup:
	@sh tools/setup.sh $(sort $(PACKAGES))

setup-ci:
	@sh tools/setup.sh $(sort $(PACKAGES) $(CI_PACKAGES))

spec-core: $(call module,5.1) $(SPEC_BUILD)/core.so $(CORE_SPEC_NEEDS)

DEMO_LUA ?= luajit
demo_version = $(or $(filter $(LUA_VERSIONS) 5.5,$(DEMO_LUA:lua%=%)),5.1)

demo: $(filter setup,$(MAKECMDGOALS))
	@echo "Building gamemath..."
	@$(IN_PARALLEL) -s $(call module,$(demo_version))
	@$(call lua_env,$(demo_version)) $(DEMO_LUA) examples/demo.lua

# Each run of the specs leaves its counts in $(RESULTS).
test: $(filter setup,$(MAKECMDGOALS))
	@rm -rf $(RESULTS) && mkdir -p $(RESULTS)
	@status=0; GAMEMATH_RESULTS=$(RESULTS) $(IN_PARALLEL) -s -k $(SPEC_TARGETS) $(TEST_TARGETS) || \
		status=1; cat $(RESULTS)/* | \
		awk '{ passed += $$1; failed += $$3 } END { print passed " passed, " failed " failed" }'; \
		exit $$status

ci:
	@$(IN_PARALLEL) -s -k lint $(CI_TARGETS)
