// The array forms of core functions. The generator looks for kernels in the files included here.
