#include "telnet.h"

#include "net/connection.h"

#include <json.h>
#include <strings.h>

enum { MODULE_LIMIT = 64 };

/* `entry` is a module and its version, such as "Char 1". */
static void change(Subscriptions *subscriptions, const char *entry, bool adding)
{
    char *name = memory_printf("%.*s", (int)strcspn(entry, " "), entry);
    for (uint32_t i = 0; i < subscriptions->modules.count; i++) {
        if (!strcasecmp(subscriptions->modules.items[i], name)) {
            free(subscriptions->modules.items[i]);
            ARRAY_REMOVE(subscriptions->modules, i);
            break;
        }
    }
    if (adding && is_package_name(name) && subscriptions->modules.count < MODULE_LIMIT)
        ARRAY_PUSH(subscriptions->modules) = name;
    else
        free(name);
}

void gmcp_subscribe(Subscriptions *subscriptions, const char *package, const char *json)
{
    bool setting = !strcasecmp(package, "Core.Supports.Set");
    bool adding = setting || !strcasecmp(package, "Core.Supports.Add");
    if (!adding && strcasecmp(package, "Core.Supports.Remove"))
        return;
    json_object *list = json_tokener_parse(json);
    if (json_object_is_type(list, json_type_array)) {
        if (setting)
            gmcp_free(subscriptions);
        subscriptions->stated = true;
        for (size_t i = 0; i < json_object_array_length(list); i++) {
            json_object *entry = json_object_array_get_idx(list, i);
            if (json_object_is_type(entry, json_type_string))
                change(subscriptions, json_object_get_string(entry), adding);
        }
    }
    json_object_put(list);
}

static bool is_within(const char *package, const char *module)
{
    size_t length = strlen(module);
    return !strncasecmp(package, module, length) && (!package[length] || package[length] == '.');
}

bool gmcp_covers(const Subscriptions *subscriptions, const char *package)
{
    EACH (module, subscriptions->modules)
        if (is_within(package, *module))
            return true;
    /* Mudlet acts on Client.GUI and Client.Map, but does not list them. */
    return !subscriptions->stated || is_within(package, "Core") || is_within(package, "Client");
}

void gmcp_free(Subscriptions *subscriptions)
{
    EACH (module, subscriptions->modules)
        free(*module);
    ARRAY_FREE(subscriptions->modules);
}
