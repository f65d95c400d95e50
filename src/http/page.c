/* page.c - a route's web page, from a tree such as {"p", "Hello, ", {"b", name}}.
 *
 * Scripts cannot write HTML as text. So a player's name stays text, and a builder cannot run code
 * in the browser of an admin, whose login is on the same site.
 */
#include "internal.h"

#include "base/styled.h"
#include "base/text.h"

static const char TAGS[] = "h1 h2 h3 p div span a b i em strong small code pre blockquote ul ol li "
                           "dl dt dd table caption thead tbody tr th td br hr img";
static const char EMPTY_TAGS[] = "br hr img";
static const char ATTRIBUTES[] = "href src alt title class id colspan rowspan";

static void put_text(Buffer *out, Value value)
{
    Buffer plain = {0};
    if (as_text(value))
        styled_plain(&plain, as_text(value));
    else
        value_print(&plain, value);
    for (const char *at = buffer_text(&plain); *at; at++) {
        if (strchr("&<>\"", *at))
            buffer_printf(out, "&#%d;", *at);
        else
            buffer_add_byte(out, *at);
    }
    buffer_free(&plain);
}

static bool is_web_address(const char *url)
{
    return url && (text_starts_with(url, "https://") || text_starts_with(url, "http://") ||
                   url[strcspn(url, ":/?#")] != ':');
}

static void put_attribute(lua_State *L, Buffer *out, const char *name, Value value)
{
    if (!text_lists(ATTRIBUTES, name))
        luaL_error(L, "a page cannot have the attribute \"%s\", only: %s", name, ATTRIBUTES);
    if (text_lists("href src", name) && !is_web_address(as_text(value)))
        luaL_error(L, "%s should be a path, or start with https:// or http://", name);
    buffer_printf(out, " %s=\"", name);
    put_text(out, value);
    buffer_add_byte(out, '"');
}

/* A table that starts with text is an element, and any other is a list. */
static void put_node(lua_State *L, Buffer *out, Value node)
{
    if (node.type == VALUE_ENTITY) {
        const Entity *entity = script_find(L, node.entity);
        put_text(out, script_hold(L, value_text(entity ? entity_name(entity) : "")));
        return;
    }
    if (node.type != VALUE_TABLE) {
        if (is_true(node))
            put_text(out, node);
        return;
    }
    const char *tag = as_text(table_at(node, 1));
    if (tag) {
        if (!text_lists(TAGS, tag))
            luaL_error(L, "a page cannot have the element \"%s\", only: %s", tag, TAGS);
        buffer_printf(out, "<%s", tag);
        EACH (pair, *node.table)
            if (as_text(pair->key))
                put_attribute(L, out, as_text(pair->key), pair->value);
        buffer_add_byte(out, '>');
    }
    EACH (pair, *node.table)
        if (as_integer(pair->key) > (tag ? 1 : 0))
            put_node(L, out, pair->value);
    if (tag && !text_lists(EMPTY_TAGS, tag))
        buffer_printf(out, "</%s>", tag);
}

void http_put_page(lua_State *L, Buffer *out, Value title, Value tree)
{
    buffer_add_text(out, "<!doctype html>\n<meta charset=\"utf-8\">\n"
                         "<meta name=\"viewport\" content=\"width=device-width\">\n"
                         "<link rel=\"stylesheet\" href=\"/client/page.css\">\n<title>");
    put_text(out,
             as_text(title) ? title : script_hold(L, value_text(script_game(L)->settings->name)));
    buffer_add_text(out, "</title>\n<main>");
    put_node(L, out, tree);
    buffer_add_text(out, "</main>\n");
}
