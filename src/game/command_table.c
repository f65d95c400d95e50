/* command_table.c - which commands there are, and who may use each. */
#include "base/text.h"
#include "game/command.h"

static void forget_words(Game *game)
{
    EACH (slot, game->commands_by_word) {
        CommandList *list = slot->value;
        if (list)
            free(list->items);
        free(list);
    }
    map_free(&game->commands_by_word);
}

void command_register(Game *game, const Command *command)
{
    ARRAY_PUSH(game->commands) = command;
    forget_words(game);
}

void command_register_all(Game *game, const Command *commands)
{
    for (; commands->name; commands++)
        command_register(game, commands);
}

void command_unregister(Game *game, const Command *command)
{
    for (uint32_t i = game->commands.count; i--;)
        if (game->commands.items[i] == command)
            ARRAY_REMOVE(game->commands, i);
    forget_words(game);
}

void command_forget_all(Game *game)
{
    forget_words(game);
    ARRAY_FREE(game->commands);
    map_free(&game->command_wrappers);
}

static void index_word(Game *game, const char *word, const Command *command)
{
    Buffer folded = {0};
    text_fold(&folded, word, strlen(word));
    uint64_t key = text_hash(folded.data);
    CommandList *list = map_get(&game->commands_by_word, key);
    if (!list)
        map_put(&game->commands_by_word, key, list = NEW(CommandList));
    uint32_t place = 0;
    while (command->yields && place < list->count && !list->items[place]->yields)
        place++;
    if (place == list->count || list->items[place] != command)
        ARRAY_INSERT(*list, place) = command;
    buffer_free(&folded);
}

/* It gets the aliases of older commands of its name too, so `l` follows a world's own `look`. */
static void index_command(Game *game, const Command *command)
{
    index_word(game, command->name, command);
    const CommandList *namesakes = map_get(&game->commands_by_word, text_hash(command->name));
    Buffer alias = {0};
    for (uint32_t i = 0; namesakes && i < namesakes->count; i++) {
        if (strcmp(namesakes->items[i]->name, command->name) != 0)
            continue;
        for (const char *rest = namesakes->items[i]->aliases; rest && *rest;) {
            rest = text_word(rest, &alias);
            index_word(game, alias.data, command);
        }
    }
    buffer_free(&alias);
}

const CommandList *command_find(Game *game, const char *word)
{
    static const CommandList none;
    if (!game->commands_by_word.used)
        EACH (command, game->commands)
            index_command(game, *command);
    const CommandList *list = map_get(&game->commands_by_word, text_hash(word));
    return list ? list : &none;
}

static bool has_prefix(const Command *command, const char *prefix)
{
    for (const char *alias = command->aliases; alias && *alias;
         alias = text_skip(strchrnul(alias, ' ')))
        if (text_starts_with(alias, prefix))
            return true;
    return text_starts_with(command->name, prefix);
}

bool command_is_named(const Command *command, const char *word)
{
    return !strcmp(command->name, word) || text_lists(command->aliases, word);
}

void command_complete(Game *game, const char *prefix, Entity *who, Level level, CommandList *found)
{
    EACH (each, game->commands) {
        const Command *command = *each;
        bool is_wanted = !command->unlisted && has_prefix(command, prefix) &&
                         command_is_available(game, command, who, level, &(Entity *){NULL});
        EACH (earlier, *found) {
            if (!is_wanted || strcmp((*earlier)->name, command->name))
                continue;
            if ((*earlier)->yields != command->yields
                    ? (*earlier)->yields
                    : command->short_forms && !(*earlier)->short_forms)
                *earlier = command;
            is_wanted = false;
        }
        if (is_wanted)
            ARRAY_PUSH(*found) = command;
    }
}

/* The length of its shortest claim to the prefix, or SIZE_MAX. */
static size_t claim_length(const Command *command, const char *prefix)
{
    size_t shortest = SIZE_MAX;
    for (const char *form = command->short_forms; form && *form;
         form = text_skip(strchrnul(form, ' '))) {
        size_t length = strcspn(form, " ");
        if (length < shortest && !strncmp(form, prefix, length))
            shortest = length;
    }
    return shortest;
}

const Command *command_unlisted_claimant(Game *game, const char *prefix, Entity *who, Level level)
{
    const Command *first = NULL;
    EACH (each, game->commands) {
        const Command *command = *each;
        if (command->unlisted && text_starts_with(command->name, prefix) &&
            claim_length(command, prefix) != SIZE_MAX &&
            (!first || strcmp(command->name, first->name) < 0) &&
            command_is_available(game, command, who, level, &(Entity *){NULL}))
            first = command;
    }
    return first;
}

const Command *command_claimant(const CommandList *candidates, const char *prefix)
{
    const Command *best = NULL, *firm = NULL;
    size_t shortest = SIZE_MAX - 1, firm_count = 0;
    bool has_worlds = false;
    EACH (command, *candidates)
        has_worlds |= (*command)->is_worlds;
    EACH (command, *candidates) {
        if (!(*command)->yields) {
            firm = *command;
            firm_count++;
        }
        size_t length = claim_length(*command, prefix);
        if (length <= shortest && !(has_worlds && (*command)->yields)) {
            best = *command;
            shortest = length;
        }
    }
    if (!best && firm_count == 1)
        return firm;
    return candidates->count == 1 ? candidates->items[0] : best;
}

static bool grants(const Entity *entity, const char *name)
{
    return entity && table_lists(entity_field(entity, FIELD_COMMANDS), name) &&
           !entity_is_dormant(entity);
}

static Entity *find_granter(Game *game, Entity *who, const char *name)
{
    if (grants(who, name))
        return who;
    const EntityList *near[] = {entity_items(who), entity_items(who->place),
                                entity_characters(who->place)};
    for (size_t i = 0; i < COUNT(near); i++)
        EACH (thing, *near[i])
            if (grants(*thing, name) && !entity_is_player(*thing))
                return *thing;
    if (grants(who->place, name))
        return who->place;
    EACH (exit, *room_exits(game->world, who->place))
        if (grants(exit->portal, name))
            return exit->portal;
    Entity *region = entity_region(game->world, who);
    return grants(region, name) ? region : NULL;
}

bool command_is_off(const Game *game, const Command *command)
{
    return !command->is_worlds && table_lists(game->settings->commands_off, command->name);
}

bool command_is_available(Game *game, const Command *command, Entity *who, Level level,
                          Entity **granter)
{
    *granter = NULL;
    return level_allows(level, command->level) && !command_is_off(game, command) &&
           (!command->granted || (*granter = find_granter(game, who, command->name)));
}

void command_usage(Buffer *out, const Command *command)
{
    buffer_add_text(out, command->usage ? command->usage : command->name);
    if (!command->usage && command->syntax && *command->syntax)
        buffer_printf(out, " %s", command->syntax);
}

const char *command_help(const Game *game, const Command *command)
{
    if (command->help)
        return command->help;
    if (command->help_key)
        return messages_find(game->messages, command->help_key);
    char *key = memory_printf("help.%s", command->name);
    const char *help = messages_find(game->messages, key);
    free(key);
    return help;
}
