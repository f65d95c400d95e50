#include "personal.h"

#include "accounts/deadline.h"
#include "accounts/token.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "game/dynamic.h"
#include "game/hooks.h"
#include "game/ticket.h"
#include "world/json.h"

static EntityList records_of(const World *world, const Entity *account)
{
    EntityList records = {0};
    char *key = memory_printf(ACCOUNT_RECORD "/%s", DECIMAL(account_identity(account)));
    Entity *shared = world_find_key(world, KIND_RECORD, key);
    free(key);
    if (shared)
        ARRAY_PUSH(records) = shared;
    EACH (character, *as_table(entity_get(account, "characters")))
        character_list_records(world, as_entity(character->value), &records);
    return records;
}

/* By their numbers. The caller owns the table. */
static Value reports_of(const World *world, const Entity *account)
{
    const Entity *queue = world_find_key(world, KIND_RECORD, ticket_reports.record);
    Value reports = table_new(), identity = value_integer(account_identity(account));
    EACH (pair, *as_table(queue ? queue->own : NIL))
        if (value_equal(table_get(pair->value, "account_id"), identity))
            table_put(&reports, pair->key, value_retain(pair->value));
    return reports;
}

/* Exporting */

static void put_key_or_name(Buffer *out, EntityId id, const void *world)
{
    const Entity *entity = world_find(world, id);
    json_put_plain(out, !entity              ? ""
                        : entity_key(entity) ? entity_key(entity)
                                             : entity_name(entity));
}

static void put_value(const World *world, Buffer *out, Value value)
{
    value_put_json(out, value, &(JsonForm){json_put_plain, put_key_or_name, world, 17});
}

static void put_named(const World *world, Buffer *out, Value table)
{
    buffer_add_byte(out, '{');
    EACH (pair, *as_table(table)) {
        if (as_text(pair->key)) {
            json_put_name(out, as_text(pair->key));
            put_value(world, out, pair->value);
        }
    }
    buffer_add_byte(out, '}');
}

static void put_thing(const World *world, Buffer *out, const Entity *thing)
{
    static const struct {
        const char *name;
        Field field;
    } fields[] = {{"name", FIELD_NAME},
                  {"template", FIELD_TEMPLATE},
                  {"quantity", FIELD_QUANTITY},
                  {"description", FIELD_DESCRIPTION},
                  {"room", FIELD_RESTING}};
    json_put_element(out);
    buffer_add_byte(out, '{');
    for (size_t i = 0; i < COUNT(fields); i++) {
        if (table_at(thing->own, fields[i].field).type == VALUE_NIL)
            continue;
        json_put_name(out, fields[i].name);
        put_value(world, out, table_at(thing->own, fields[i].field));
    }
    if (thing->place && entity_kind(thing) == KIND_CHARACTER) { /* so it has no FIELD_RESTING */
        json_put_name(out, "room");
        put_key_or_name(out, thing->place->id, world);
    }
    json_put_name(out, "attributes");
    put_named(world, out, thing->own);
    json_put_name(out, "items");
    buffer_add_byte(out, '[');
    EACH (item, *entity_items(thing))
        put_thing(world, out, *item);
    buffer_add_text(out, "]}");
}

/* Without what is secret, or means something only to the server. The caller owns the table. */
static Value readable_fields(const Entity *account)
{
    Value fields = value_retain(account->own);
    table_set(&fields, "password", NIL);
    table_set(&fields, "characters", NIL);
    table_set(&fields, "made", NIL);
    EACH (pair, *as_table(account->own)) {
        int64_t until = deadline_real_time(table_get(pair->value, "until"));
        if (!until)
            continue;
        char date[DATE_SIZE];
        text_date(date, until);
        Value sanction = value_retain(pair->value);
        table_set(&sanction, "until", value_text(date));
        table_put(&fields, pair->key, sanction);
    }
    return fields;
}

void personal_export(World *world, const Entity *account, Buffer *out)
{
    Value fields = readable_fields(account), reports = reports_of(world, account);
    buffer_add_byte(out, '{');
    json_put_name(out, "account");
    put_named(world, out, fields);
    json_put_name(out, "reports");
    put_named(world, out, reports);
    value_release(fields);
    value_release(reports);

    json_put_name(out, "characters");
    buffer_add_byte(out, '[');
    EACH (character, *as_table(entity_get(account, "characters")))
        put_thing(world, out, world_find(world, as_entity(character->value)));
    buffer_add_byte(out, ']');

    json_put_name(out, "records");
    buffer_add_byte(out, '{');
    EntityList records = records_of(world, account);
    EACH (record, records) {
        json_put_name(out, entity_key(*record));
        put_named(world, out, (*record)->own);
    }
    ARRAY_FREE(records);
    buffer_add_text(out, "}}\n");
}

/* Erasing */

void personal_erase(Game *game, Entity *account)
{
    World *world = game->world;
    if (hook_exists(game, HOOK_ERASE_ACCOUNT) &&
        !hook_run(game, HOOK_ERASE_ACCOUNT, (Value[]){value_integer(account_identity(account))}, 1))
        task_fail(game, "the hook " HOOK_ERASE_ACCOUNT " failed, so the account was not erased");

    EntityList records = records_of(world, account);
    EACH (record, records)
        entity_destroy(world, *record);
    ARRAY_FREE(records);

    Value reports = reports_of(world, account);
    EACH (report, *reports.table)
        entity_change(world, world_find_key(world, KIND_RECORD, ticket_reports.record), report->key,
                      NIL);
    value_release(reports);

    token_forget_all(world, account);
    for (Entity *character;
         (character =
              world_find(world, as_entity(table_at(entity_get(account, "characters"), 1))));) {
        insides_collapse(game, character);
        account_delete_character(world, account, character);
    }
    account_destroy(world, account);
}
