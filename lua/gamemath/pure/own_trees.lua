-- The walks of trees of tables. The twin of src/bind/values/trees.c.

---@param need fun(name: string): any
return function(need)
  local own, walk = {}, need("trees").walker(need("base").functions)

  local function walk_tree(call, tree)
    local result, fault = walk(call.entry.name, tree)
    if fault then
      call:refuse(1, fault)
    end
    return result
  end
  own.gm_lua_tree_to_plain, own.gm_lua_tree_from_plain = walk_tree, walk_tree
  own.gm_lua_tree_deep_clone = walk_tree

  return own
end
