// A small engine that runs each script on its command line as a mod. The mods share one Lua state
// with a memory cap, and each has globals and a gamemath table of its own.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lua.h>
#include <lauxlib.h>
#include <lualib.h>

#include "gamemath.h"

#define MEMORY_CAP ((size_t)16 << 20)
#define LONGEST_SCRIPT 65536
#define FRAMES 3
#define FRAME_TIME 0.5

// Refuses to grow past the cap, which Lua turns into the error "not enough memory".
static void *capped_allocator(void *counter, void *block, size_t old_size, size_t new_size) {
    size_t *used = (size_t *)counter;
    size_t used_by_others = *used - (block ? old_size : 0);
    if (new_size > MEMORY_CAP - used_by_others) {
        return NULL;
    }
    if (new_size == 0) {
        free(block);
        *used = used_by_others;
        return NULL;
    }
    void *moved = realloc(block, new_size);
    if (moved) {
        *used = used_by_others + new_size;
    }
    return moved;
}

// log(...) prints its arguments after the mod's name. Its upvalues are that name and `tostring`.
static int mod_log(lua_State *L) {
    int count = lua_gettop(L);
    for (int i = 1; i <= count; i++) {
        lua_pushvalue(L, lua_upvalueindex(2));
        lua_pushvalue(L, i);
        lua_call(L, 1, 1);
        lua_replace(L, i);
        luaL_checkstring(L, i);
    }
    printf("%s:", lua_tostring(L, lua_upvalueindex(1)));
    for (int i = 1; i <= count; i++) {
        printf(" %s", lua_tostring(L, i));
    }
    printf("\n");
    return 0;
}

// muzzle(position, rotation) gives the point two units ahead of a ship.
static int mod_muzzle(lua_State *L) {
    gm_vec3 position = gm_host_check_vec3(L, 1);
    gm_quat rotation = gm_host_check_quat(L, 2);
    gm_vec3 offset = gm_quat_rotate(rotation, gm_vec3_make(0, 0, -2));
    gm_host_push_vec3(L, gm_vec3_add(position, offset));
    return 1;
}

// Replaces the table on top of the stack with a copy.
static void copy_table(lua_State *L) {
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, -3);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -4);
    }
    lua_remove(L, -2);
}

// What a mod gets of the standard library. Nothing here loads code or reaches shared globals.
static const char *const LENT_GLOBALS[] = {
    "_VERSION",     "assert",   "error",    "getmetatable", "ipairs", "next",
    "pairs",        "pcall",    "rawequal", "rawget",       "rawset", "select",
    "setmetatable", "tonumber", "tostring", "type",         "string", "table"};

static void push_mod_globals(lua_State *L, const char *name) {
    lua_newtable(L);
    for (size_t i = 0; i < sizeof LENT_GLOBALS / sizeof LENT_GLOBALS[0]; i++) {
        lua_getglobal(L, LENT_GLOBALS[i]);
        if (lua_istable(L, -1)) {
            copy_table(L);
        }
        lua_setfield(L, -2, LENT_GLOBALS[i]);
    }
    // Each call makes a new module table, with its own namespaces and its own gm.random.
    lua_pushcfunction(L, luaopen_gamemath_core);
    lua_call(L, 0, 1);
    lua_setfield(L, -2, "gm");

    lua_pushcfunction(L, mod_muzzle);
    lua_setfield(L, -2, "muzzle");
    lua_pushstring(L, name);
    lua_getglobal(L, "tostring");
    lua_pushcclosure(L, mod_log, 2);
    lua_setfield(L, -2, "log");
}

// Pushes a script as a function. It must be text, because Lua does not verify bytecode.
static void push_script(lua_State *L, const char *path) {
    char *source = (char *)lua_newuserdata(L, LONGEST_SCRIPT + 1);
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(source, 1, LONGEST_SCRIPT + 1, file) : 0;
    bool was_read = file && !ferror(file);
    if (file) {
        fclose(file);
    }
    if (!was_read) {
        luaL_error(L, "cannot read it");
    } else if (length > LONGEST_SCRIPT || (length > 0 && source[0] == LUA_SIGNATURE[0])) {
        luaL_error(L, "a mod must be text, of at most %d bytes", LONGEST_SCRIPT);
    } else if (luaL_loadbuffer(L, source, length, lua_pushfstring(L, "@%s", path)) != 0) {
        lua_error(L);
    }
    lua_replace(L, -3);
    lua_pop(L, 1);
}

// Runs the script at a path, and returns its globals.
static int load_mod(lua_State *L) {
    const char *path = lua_tostring(L, 1);
    const char *slash = strrchr(path, '/');
    push_mod_globals(L, slash ? slash + 1 : path);
    push_script(L, path);
    lua_pushvalue(L, -2);
#if LUA_VERSION_NUM >= 502
    lua_setupvalue(L, -2, 1);
#else
    lua_setfenv(L, -2);
#endif
    lua_call(L, 0, 0);
    return 1;
}

// Calls a mod's update(dt), if it has one, and returns its globals.
static int update_mod(lua_State *L) {
    lua_getfield(L, 1, "update");
    if (!lua_isnil(L, -1)) {
        lua_pushnumber(L, FRAME_TIME);
        lua_call(L, 1, 0);
    }
    lua_settop(L, 1);
    return 1;
}

// Replaces the mod in a stack slot with what `step` returns. One that fails is dropped.
static void advance_mod(lua_State *L, int step, int slot, const char *path) {
    if (lua_isnil(L, slot)) {
        return;
    }
    lua_pushvalue(L, step);
    lua_pushvalue(L, slot);
    if (lua_pcall(L, 1, 1, 0) == 0) {
        lua_replace(L, slot);
        return;
    }
    bool has_message = lua_type(L, -1) == LUA_TSTRING;
    printf("%s stopped: %s\n", path, has_message ? lua_tostring(L, -1) : "it raised an error");
    lua_pop(L, 1);
    lua_pushnil(L);
    lua_replace(L, slot);
    lua_gc(L, LUA_GCCOLLECT, 0);
}

static void open_library(lua_State *L, const char *name, lua_CFunction open) {
    lua_pushcfunction(L, open);
    lua_pushstring(L, name);
    lua_call(L, 1, 1);
    lua_setglobal(L, name);
}

// The state has no io, os, package, debug or ffi.
static void open_libraries(lua_State *L) {
    open_library(L, "_G", luaopen_base);
    open_library(L, "string", luaopen_string);
    open_library(L, "table", luaopen_table);
    // All strings share a metatable, through which a mod could reach the others' string methods.
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_pushliteral(L, "string");
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}

// Takes the mods' paths, as a list that ends with NULL.
static int run_game(lua_State *L) {
    enum { PATHS = 1, LOAD, UPDATE, FIRST_MOD };
    char **paths = (char **)lua_touserdata(L, PATHS);
    open_libraries(L);
    lua_pushcfunction(L, load_mod);
    lua_pushcfunction(L, update_mod);
    for (int i = 0; paths[i]; i++) {
        luaL_checkstack(L, LUA_MINSTACK, "too many mods");
        lua_pushstring(L, paths[i]);
    }
    for (int frame = 0; frame <= FRAMES; frame++) {
        for (int i = 0; paths[i]; i++) {
            advance_mod(L, frame == 0 ? LOAD : UPDATE, FIRST_MOD + i, paths[i]);
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s MOD.lua...\n", argv[0]);
        return EXIT_FAILURE;
    }
    size_t used = 0;
#if LUA_VERSION_NUM >= 505
    lua_State *L = lua_newstate(capped_allocator, &used, luaL_makeseed(NULL));
#else
    lua_State *L = lua_newstate(capped_allocator, &used);
#endif
    if (!L) {
        fprintf(stderr, "cannot create a Lua state\n");
        return EXIT_FAILURE;
    }
    lua_pushcfunction(L, run_game);
    lua_pushlightuserdata(L, (void *)(argv + 1));
    int failed = lua_pcall(L, 1, 0, 0);
    if (failed) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    lua_close(L);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
