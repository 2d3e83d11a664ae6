-- The translator, on small programs.
local ffi = require("ffi")
local files = require("tools.gen.files")
local graph = require("tools.gen.emit.pure.translate.graph")
local new_unit = require("tools.gen.emit.pure.translate.unit")
local parts = require("tools.gen.emit.pure.translate.parts")
local reader = require("tools.gen.read.c.program")
local seeded = require("spec.support.seeded")

-- The function `f` of some C, whose first line is the second of sample.c, and its Lua.
local function translated(code)
  local folder = files.output_of("mktemp -d"):match("%S+")
  files.write(folder .. "/topic/sample.c", "#include <string.h>\n" .. code .. "\n")
  local source = reader.preprocess({ folder .. "/topic/sample.c" }, folder)
  files.output_of("rm -r " .. folder)
  local unit, part = new_unit(reader.read(source)), {}
  local definitions = parts.translate(unit, { unit.program.definitions.f }).topic_sample
  local lua = parts.file(unit, "topic_sample", definitions)
  assert(loadstring(lua))()(graph.runtime, nil, part)
  return part.f, lua
end

describe("the translator", function()
  for what, code in pairs({
    ["a GotoStmt"] = "int f(int n) {\n goto end; end: return n; }",
    ["a case that falls through"] = "void f(int n) { switch (n) {\n case 1: n++; case 2:; } }",
    ["a variadic call"] = "int g(int n, ...) { return n; } int f(int n) {\n return g(n, n); }",
    ["an address as an integer"] = "long f(int *p) {\n return (long)p; }",
    ["a copy between different types"] = "void f(float *x, int *n) {\n memcpy(n, x, 1); }",
    ["a use of puts"] = "int puts(const char *); int f(void) {\n return puts(0); }",
    ["the type long double"] = "double f(double x) {\n long double y = x; return (double)y; }",
  }) do
    it("stops at " .. what .. ", with the file and line", function()
      local ok, message = pcall(translated, code)
      assert.is_false(ok)
      assert.matches("topic/sample.c:3: cannot translate " .. what, message, 1, true)
    end)
  end

  it("counts with `for` only where the counter is the loop's own", function()
    for _, case in ipairs({
      { "for (int i = 0; i < n; i++) s += i;", 45, true },
      { "for (int i = n; i > 0; i -= 3) s += i;", 22, true },
      { "for (int i = 1; i <= n; i += 2) { if (i == 5) continue; s += i; }", 20, true },
      { "for (; s < n; s += 4) {}", 12 },
      { "for (int i = 0; i < n; i++) { if (i * i > n) { s = i; break; } }", 4 },
      { "for (int i = 0; i < n; i++) { n--; s++; }", 5 },
      { "for (int i = 0; i < n; i++) { if (i == 2) i += 5; s++; }", 5 },
      { "for (double x = 0; x < n; x += 4) s++;", 3 },
    }) do
      local f, lua = translated("int f(int n) { int s = 0; " .. case[1] .. " return s; }")
      assert.equal(case[2], f(10), case[1])
      assert.equal(0, f(0), case[1])
      assert(lua:find("\tfor ") or not case[3], case[1])
    end
  end)

  it("rounds sums and products as float32 does, at every size", function()
    local random, single = seeded(1), ffi.new("float[1]")
    local function rounded(x)
      single[0] = x
      return single[0]
    end
    local f = translated([[void f(float *x, int n) {
      for (int i = 0; i < n; i++) { x[2] = x[0] + x[1]; x[3] = x[0] * x[1]; } }]])
    for _ = 1, 50000 do
      local scale = random:pick({ -149, -126, -75, -63, 0, 63, 126 }) + random:int(-1, 2)
      local a = rounded(random:float(-1, 1) * 2 ^ scale)
      local x = { a, rounded(random:float(-1, 1) * 2 ^ (scale - random:pick({ 0, 0, 1, 24 }))) }
      f(x, 1, 1)
      for index, exact in pairs({ [3] = x[1] + x[2], [4] = x[1] * x[2] }) do
        assert(x[index] == rounded(exact) and 1 / x[index] == 1 / rounded(exact), exact)
      end
    end
  end)

  it("keeps every bit of a long table", function()
    local random, values, literals = seeded(2), { 0 }, { "0" }
    for index = 2, 300 do
      values[index] = random:float(-1, 1) * 2 ^ random:int(-400, 400)
      literals[index] = ("%.17g"):format(values[index])
    end
    local code = "static const double T[] = {%s}; double f(int i) { return T[i]; }"
    local f, lua = translated(code:format(table.concat(literals, ", ")))
    assert.matches("packed_floats", lua)
    for index, value in ipairs(values) do
      assert.equal(value, f(index - 1))
    end
  end)
end)
