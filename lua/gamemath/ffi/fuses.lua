-- Older LuaJIT for ARM64, and any with `-O+fma`, fuses `a * b + c` once it is compiled. That
-- changes the last bit, so there the wrappers call C for every formula.

---@return boolean
return function()
  -- (1 + 2^-30)^2 is 1 + 2^-29 + 2^-60, and only a fused operation keeps the last term.
  local factors, terms, fused = {}, {}, false
  for index = 1, 2 do
    factors[index], terms[index] = 1 + 2 ^ -30, -(1 + 2 ^ -29)
  end
  for round = 1, 1000 do
    local index = round % 2 + 1
    fused = fused or factors[index] * factors[3 - index] + terms[index] ~= 0
  end
  return fused
end
