# The array kernels' benchmarks.

PACKAGES += libcglm-dev
BENCH_TARGETS += bench-kernels
KERNEL_COUNTS ?= 10000 1000000

$(BUILD)/bench/kernels: bench/kernels.c bench/cglm_loops.h $(CORE_OBJECTS)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< $(CORE_OBJECTS) -lm -o $@

.PHONY: bench-kernels
bench-kernels: $(BUILD)/bench/kernels
	@$< $(KERNEL_COUNTS)
