#include "reader.h"

#include "base/text.h"

typedef enum {
    TITLE,
    WORD,
    PATH,
    ROOM,
    PLAYERS,
    TABLE,
    KITS,
    WORDS,
    PORT,
    LIMIT,
    CHOICE,
    SWITCH,
    DURATION
} Type;

typedef struct {
    const char *name;
    Type type;
    size_t offset;
    const char *fallback; /* as it would be written in the file, or NULL */
    int64_t most_seconds; /* or 0. With it, a duration is whole seconds, from 1 to this. */
    const char *choices;  /* as in "open, invitation or closed"; its place in that is stored */
} Setting;

#define AT(member) offsetof(Settings, member)

static const Setting known_settings[] = {
    {"name", TITLE, AT(name), "Mudlark"},
    {"start", ROOM, AT(start)},
    {"players", PLAYERS, AT(players)},
    {"attributes", TABLE, AT(attributes)},
    {"kits", KITS, AT(kits)},
    {"commands_off", WORDS, AT(commands_off)},
    {"linger", DURATION, AT(linger), "30s"},
    {"pack_after", DURATION, AT(pack_after), "5m"},
    {"listen", WORD, AT(listen), "127.0.0.1"},
    {"telnet.port", PORT, AT(telnet_port), "4000"},
    {"web.port", PORT, AT(web_port), "4080"},
    {"web.proxy", WORD, AT(proxy)},
    {"web.url", WORD, AT(url)},
    {"listing.hostname", WORD, AT(hostname)},
    {"listing.website", WORD, AT(website)},
    {"listing.contact", WORD, AT(contact)},
    {"mudlet.package", SWITCH, AT(mudlet_package), "true"},
    {"http.hosts", WORDS, AT(http_hosts)},
    {"tls.port", PORT, AT(tls_port), "off"},
    {"tls.certificate", PATH, AT(certificate)},
    {"tls.key", PATH, AT(private_key)},
    {"limits.connections_per_address", LIMIT, AT(connections_per_address), "100"},
    {"limits.logins_per_minute", LIMIT, AT(logins_per_minute), "60"},
    {"limits.commands_per_second", LIMIT, AT(commands_per_second), "10"},
    {"limits.instances", LIMIT, AT(instances), "20000"},
    {"limits.rooms", LIMIT, AT(rooms), "100000"},
    {"limits.login_timeout", DURATION, AT(login_timeout), "5m", 86400},
    {"registration", CHOICE, AT(registration), "open", .choices = "open, invitation or closed"},
    {"log.level", CHOICE, AT(log_level), "info", .choices = "debug, info, warning or error"},
    {"web.metrics", CHOICE, AT(metrics), "local", .choices = "local, public or off"},
    {"passwords.cost", CHOICE, AT(minimum_password_cost), "normal", .choices = "normal or minimum"},
    {"backups.every", DURATION, AT(backup_every), "1d"},
    {"backups.keep", LIMIT, AT(backups_kept), "7"},
    {"party.enabled", SWITCH, AT(party_enabled), "true"},
    {"party.countdown", DURATION, AT(party_countdown), "15", 255},
    {"party.play_time", DURATION, AT(party_play_time), "120", 3600},
};

enum { HIGHEST_PORT = 65535, HIGHEST_LIMIT = 1000000 };

typedef struct {
    Reader *reader;
    const char *folder;
    Where given[COUNT(known_settings)]; /* where each was last set */
} Form;

const char *settings_name(size_t index)
{
    return index < COUNT(known_settings) ? known_settings[index].name : NULL;
}

static const Setting *find(const char *name)
{
    for (size_t i = 0; i < COUNT(known_settings); i++)
        if (!strcmp(known_settings[i].name, name))
            return &known_settings[i];
    return NULL;
}

/* Takes over the value. */
static void store_text(char **slot, Value text, const char *folder)
{
    const char *data = as_text(text);
    free(*slot);
    if (data && folder && *data != '/')
        *slot = memory_printf("%s/%s", folder, data);
    else
        *slot = data ? memory_string(data) : NULL;
    value_release(text);
}

static void store_players(Reader *reader, const Node *node)
{
    Settings *settings = &reader->draft->settings;
    Node list = reader_list(node);
    settings->players.count = 0;
    EACH (item, list) {
        EntityId id = as_entity(reader_refer(reader, item, KIND_CHARACTER_TEMPLATE));
        if (id)
            ARRAY_PUSH(settings->players) = id;
    }
}

static void store_attributes(Reader *reader, Value *slot, const Node *node)
{
    Value table = read_attributes(reader, node);
    EACH (pair, *as_table(table)) {
        table_put(slot, pair->key, value_retain(pair->value));
        if (!strcmp(reader->file, OVERRIDES))
            table_put(&reader->draft->overridden, pair->key, value_boolean(true));
    }
    value_release(table);
}

static void store_duration(Reader *reader, const Setting *setting, int64_t *slot, const Node *node)
{
    Value duration = read_duration(reader, node);
    *slot = as_integer(duration);
    if (duration.type != VALUE_NIL && setting->most_seconds &&
        (!*slot || *slot % 1000 || *slot / 1000 > setting->most_seconds))
        FAULT(reader, node, "\"%s\" should be whole seconds, from 1 to %d", setting->name,
              (int)setting->most_seconds);
}

/* Nil past the last. */
static Value nth_choice(const Setting *setting, int n)
{
    const char *word = setting->choices;
    for (; n && *word; n--) {
        word = text_skip(strchrnul(word, ' '));
        word += text_starts_with(word, "or ") ? 3 : 0;
    }
    return *word ? value_text_sized(word, strcspn(word, ", ")) : NIL;
}

static void store_choice(Reader *reader, const Setting *setting, int *slot, const char *word,
                         const Node *node)
{
    Value choice;
    for (int n = 0; (choice = nth_choice(setting, n)).type != VALUE_NIL; n++) {
        bool is_chosen = !strcmp(as_text(choice), word);
        value_release(choice);
        if (is_chosen) {
            *slot = n;
            return;
        }
    }
    FAULT(reader, node, "\"%s\" should be %s", setting->name, setting->choices);
}

static void store(Form *form, const Setting *setting, const Node *node)
{
    Reader *reader = form->reader;
    void *slot = (char *)&reader->draft->settings + setting->offset;
    const char *word = node->type == NODE_SCALAR ? node->text : "";
    int64_t number;
    reader->label = setting->name;
    switch (setting->type) {
    case TITLE:
        store_text(slot, read_line(reader, node), NULL);
        break;
    case WORD:
        store_text(slot, read_word(reader, node), NULL);
        break;
    case PATH:
        store_text(slot, reader_expect(reader, node, NODE_SCALAR) ? value_text(word) : NIL,
                   form->folder);
        break;
    case ROOM:
        *(EntityId *)slot = as_entity(reader_refer(reader, node, KIND_ROOM));
        break;
    case PLAYERS:
        store_players(reader, node);
        break;
    case TABLE:
        store_attributes(reader, slot, node);
        break;
    case KITS: /* kits.c has read it */
        break;
    case WORDS:
        value_release(*(Value *)slot);
        *(Value *)slot = reader_read_list(reader, node, read_word);
        break;
    case PORT:
        if (!strcasecmp(word, "off") || !strcasecmp(word, "false"))
            *(int *)slot = -1;
        else if (reader_integer(reader, node, 0, HIGHEST_PORT, &number))
            *(int *)slot = number;
        break;
    case LIMIT:
        if (reader_integer(reader, node, 0, HIGHEST_LIMIT, &number))
            *(int *)slot = number;
        break;
    case CHOICE:
        store_choice(reader, setting, slot, word, node);
        break;
    case SWITCH:
        *(bool *)slot = is_true(read_boolean(reader, node));
        break;
    case DURATION:
        store_duration(reader, setting, slot, node);
        break;
    }
}

static bool is_group(const char *name)
{
    for (size_t i = 0; i < COUNT(known_settings); i++)
        if (text_starts_with(known_settings[i].name, name) &&
            known_settings[i].name[strlen(name)] == '.')
            return true;
    return false;
}

static void report_unknown(Reader *reader, const char *name, const Node *key)
{
    Nearest nearest = {name};
    const char *namesake = NULL;
    for (size_t i = 0; i < COUNT(known_settings); i++) {
        const char *known = known_settings[i].name, *dot = strchr(known, '.');
        nearest_offer(&nearest, known);
        if (!dot)
            continue;
        nearest_offer(&nearest, arena_slice(&reader->tree, known, dot - known));
        if (!strcmp(dot + 1, name))
            namesake = known;
    }
    FAULT(reader, key, "unknown setting \"%s\"", name);
    diag_suggest(reader->diags, namesake ? namesake : nearest.best);
}

/* `name` has the dotted names of the groups above. "telnet: 4000" stands for its port. */
static void apply(Form *form, const char *name, const Node *key, const Node *node)
{
    Reader *reader = form->reader;
    char *port = memory_printf("%s.port", name);
    const Setting *setting = find(node->type == NODE_SCALAR && find(port) ? port : name);
    free(port);
    if (setting) {
        Where *given = &form->given[setting - known_settings];
        if (given->line && key->line && !key->is_repeated)
            FAULT(reader, key, "\"%s\" is set twice; the first is at %s:%d", setting->name,
                  given->file, given->line);
        *given = reader_where(reader, key);
        store(form, setting, node);
    } else if (*name && !is_group(name)) {
        report_unknown(reader, name, key);
    } else {
        reader->label = *name ? name : reader->file;
        if (!reader_expect(reader, node, NODE_MAP))
            return;
        EACH_KEY (inner, node) {
            char *full = memory_printf("%s%s%s", name, *name ? "." : "", inner->text);
            apply(form, full, inner, inner + 1);
            free(full);
        }
    }
}

/* A value is taken as it stands, so that a shell's quotes are enough, unless it is a list or a map.
 */
static void apply_override(Form *form, const char *override)
{
    Reader *reader = form->reader;
    const char *equals = strchr(override, '='), *text = equals ? equals + 1 : "";
    Node pair[2] = {{.type = NODE_SCALAR}};
    if (!reader_open(reader, OVERRIDES, *text == '[' || *text == '{' ? text : "", &pair[1]))
        return;
    if (!equals || equals == override) {
        FAULT(reader, pair, "\"%s\" should be KEY=VALUE", override);
        return;
    }
    if (pair[1].type == NODE_EMPTY)
        pair[1] = (Node){.text = text, .type = *text ? NODE_SCALAR : NODE_EMPTY, .is_plain = true};
    const char *name = arena_slice(&reader->tree, override, equals - override);
    if (text_starts_with(name, "attributes.")) {
        pair[0].text = strchr(name, '.') + 1;
        apply(form, "attributes", pair, &(Node){.items = pair, .count = 2, .type = NODE_MAP});
    } else {
        apply(form, name, pair, &pair[1]);
    }
}

static Where where_given(const Form *form, const char *name)
{
    return form->given[find(name) - known_settings];
}

static void check_ports(Form *form)
{
    static const char *const names[] = {"telnet.port", "web.port", "tls.port"};
    const Settings *settings = &form->reader->draft->settings;
    const int ports[] = {settings->telnet_port, settings->web_port, settings->tls_port};
    for (size_t second = 1; second < COUNT(ports); second++)
        for (size_t first = 0; first < second; first++) {
            Where where = where_given(form, names[second]);
            if (ports[first] > 0 && ports[first] == ports[second])
                diag_error(form->reader->diags,
                           where.file ? where : where_given(form, names[first]),
                           "\"%s\" and \"%s\" are both %d, but each needs a port of its own",
                           names[first], names[second], ports[first]);
        }
}

static void complete(Form *form, const SourceFile *file)
{
    Reader *reader = form->reader;
    Settings *settings = &reader->draft->settings;
    reader->file = file->path;
    if (!where_given(form, "start").file)
        diag_error(reader->diags, (Where){file->path, 1},
                   "the world needs \"start\", the room where players begin, such as town/square");
    check_ports(form);
    if (settings->tls_port >= 0 && !(settings->certificate && settings->private_key))
        diag_error(reader->diags, where_given(form, "tls.port"),
                   "\"tls.port\" needs \"tls.certificate\" and \"tls.key\"");
    if (settings->url && !text_starts_with(settings->url, "http://") &&
        !text_starts_with(settings->url, "https://"))
        diag_error(reader->diags, where_given(form, "web.url"),
                   "\"web.url\" should start with http:// or https://");
    if (!settings->players.count)
        ARRAY_PUSH(settings->players) = templates_default_player(reader);
    if (settings->attributes.type == VALUE_NIL)
        settings->attributes = table_new();
}

void settings_read(Reader *reader, const SourceFile *file, const ContentSource *source)
{
    Form form = {reader, source->folder};
    for (size_t i = 0; i < COUNT(known_settings); i++)
        if (known_settings[i].fallback)
            store(&form, &known_settings[i],
                  &(Node){.text = known_settings[i].fallback, .type = NODE_SCALAR});

    Node root;
    if (!file || !reader_open(reader, file->path, file->text, &root))
        return;
    apply(&form, "", &root, &root);
    for (const char *const *override = source->overrides; override && *override; override++)
        apply_override(&form, *override);
    complete(&form, file);
}

Value settings_get(const Settings *settings, const char *name)
{
    const Setting *setting = find(name);
    if (!setting)
        return NIL;
    const void *slot = (const char *)settings + setting->offset;
    Value list = NIL;
    switch (setting->type) {
    case TITLE:
    case WORD:
    case PATH:
        return value_text(*(char *const *)slot);
    case ROOM:
        return value_entity(*(const EntityId *)slot);
    case PLAYERS:
        EACH (id, settings->players)
            table_push(&list, value_entity(*id));
        return list;
    case TABLE:
    case KITS:
    case WORDS:
        return value_retain(*(const Value *)slot);
    case PORT:
    case LIMIT:
        return value_integer(*(const int *)slot);
    case CHOICE:
        return nth_choice(setting, *(const int *)slot);
    case SWITCH:
        return value_boolean(*(const bool *)slot);
    case DURATION:
        return value_integer(*(const int64_t *)slot);
    }
    return NIL;
}

bool settings_has_player_template(const Settings *settings, EntityId template)
{
    EACH (id, settings->players)
        if (*id == template)
            return true;
    return false;
}

void settings_free(Settings *settings)
{
    for (size_t i = 0; i < COUNT(known_settings); i++)
        if (known_settings[i].type <= PATH)
            free(*(char **)((char *)settings + known_settings[i].offset));
    ARRAY_FREE(settings->players);
    value_release(settings->attributes);
    value_release(settings->kits);
    value_release(settings->commands_off);
    value_release(settings->http_hosts);
}
