#include "item.h"

#include "base/text.h"
#include "game/dynamic.h"
#include "game/logic.h"
#include "game/spawn.h"

/* Looking at a heap, or adding to it, takes time in line with its size. */
enum { MAX_HELD = 20000 };

/* What each account may add past that, so that whoever fills a floor shuts nobody else out. */
enum { SHARE_OF_A_FULL_PLACE = 100 };

bool item_is_stackable(const Entity *item)
{
    return is_true(entity_field(item, FIELD_STACKABLE));
}

/* Whether it says where a stack is or has been, rather than what it is. */
static bool is_incidental(Value key)
{
    int64_t field = as_integer(key);
    return field == FIELD_PLACE || field == FIELD_QUANTITY || field == FIELD_ORIGIN ||
           field == FIELD_STARTED;
}

static bool has_all_of(const Entity *a, const Entity *b)
{
    EACH (pair, *as_table(b->own))
        if (!is_incidental(pair->key) &&
            !value_equal(entity_lookup(b, pair->key), entity_lookup(a, pair->key)))
            return false;
    return true;
}

bool item_is_alike(const Entity *a, const Entity *b)
{
    return a->template == b->template && has_all_of(a, b) && has_all_of(b, a) &&
           !entity_items(a)->count && !entity_items(b)->count;
}

static Entity *stack_to_join(const Entity *item, const Entity *holder)
{
    if (!item_is_stackable(item) || entity_items(item)->count)
        return NULL;
    EACH (other, *entity_items(holder))
        if ((*other)->template == item->template && *other != item && has_all_of(*other, item) &&
            has_all_of(item, *other))
            return *other;
    return NULL;
}

static int height(const Entity *item)
{
    int tallest = 0;
    EACH (inner, *entity_items(item)) {
        int each = height(*inner);
        tallest = each > tallest ? each : tallest;
    }
    return tallest + 1;
}

static bool container_takes(Game *game, const Entity *container, const Entity *item)
{
    const Argument *names = ARGUMENTS({"item", .subject = (Entity *)item},
                                      {"container", .subject = (Entity *)container});
    if (entity_is_within(container, item))
        return game_refuse(game, "item.inside_itself", names);
    if (item_is_stackable(container) || entity_quantity(container) > 1)
        return game_refuse(game, "item.no_container", names);
    int depth = height(item);
    for (; container && entity_kind(container) == KIND_ITEM; container = container->place)
        depth++;
    return depth <= MAX_NESTING || game_refuse(game, "item.too_deep", names);
}

/* Lists what the acting player has put in the holder while it was full. NULL if no player acts. */
static Entity *share_of(Game *game, const Entity *holder)
{
    const Entity *actor = game->task.actor;
    if (!actor || !entity_is_player(actor))
        return NULL;
    const Entity *account = account_of(game->world, actor);
    EntityId shares = id_from_owner(KIND_SCRATCH, holder->id, "shares");
    return world_obtain(game->world, id_from_owner(KIND_SCRATCH, shares, DECIMAL(account->id)));
}

/* Those of a share's items that are still there. The caller owns the list. */
static Value items_in_share(Game *game, const Entity *share, const Entity *holder)
{
    Value items = NIL;
    EACH (pair, *as_table(entity_get(share, "items"))) {
        const Entity *item = world_find(game->world, as_entity(pair->value));
        if (item && item->place == holder)
            table_push(&items, pair->value);
    }
    return items;
}

static bool has_room(Game *game, const Entity *holder)
{
    if (entity_items(holder)->count < MAX_HELD)
        return true;
    const Entity *share = share_of(game, holder);
    Value items = share ? items_in_share(game, share, holder) : NIL;
    bool has_some_left = share && as_table(items)->count < SHARE_OF_A_FULL_PLACE;
    value_release(items);
    return has_some_left;
}

static void count_in_share(Game *game, const Entity *item, const Entity *holder)
{
    Entity *share = entity_items(holder)->count >= MAX_HELD ? share_of(game, holder) : NULL;
    if (!share)
        return;
    Value items = items_in_share(game, share, holder);
    table_push(&items, entity_value(item));
    entity_set(game->world, share, "items", items);
}

bool item_fits(Game *game, const Entity *item, int64_t quantity, const Entity *holder)
{
    if (!entity_exists(item) || !entity_exists(holder) || entity_is_dormant(holder))
        return game_refuse(game, "gone", NULL);
    if (entity_is_dormant(item))
        return game_refuse(game, "item.inert", ARGUMENTS({"item", .subject = (Entity *)item}));
    if (quantity > entity_quantity(item))
        return game_refuse(game, "quantity.too_few", NULL);
    Kind kind = entity_kind(holder);
    if (kind != KIND_ROOM && kind != KIND_CHARACTER && kind != KIND_ITEM)
        return game_refuse(game, "item.no_container",
                           ARGUMENTS({"item", .subject = (Entity *)item},
                                     {"container", .subject = (Entity *)holder}));
    if (kind == KIND_ITEM && !container_takes(game, holder, item))
        return false;
    if (inside_encloses(game->world, item, holder))
        return game_refuse(game, "rooms.inside_itself", NULL);
    const Entity *stack = stack_to_join(item, holder);
    if (stack)
        return entity_quantity(stack) + quantity <= MAX_QUANTITY ||
               game_refuse(game, "quantity.overflow", NULL);
    return item->place == holder || has_room(game, holder) ||
           game_refuse(game, "item.no_room", ARGUMENTS({"item", .subject = (Entity *)item}));
}

static void set_quantity(Game *game, Entity *item, int64_t quantity)
{
    entity_set_field(game->world, item, FIELD_QUANTITY,
                     quantity == 1 ? NIL : value_integer(quantity));
}

void item_consume(Game *game, Entity *item, int64_t quantity)
{
    if (quantity < entity_quantity(item))
        set_quantity(game, item, entity_quantity(item) - quantity);
    else
        spawn_destroy(game, item);
}

static Entity *split(Game *game, Entity *item, int64_t quantity)
{
    Entity *part = world_create(game->world, KIND_ITEM);
    EACH (pair, *as_table(item->own))
        if (!is_incidental(pair->key))
            world_write(game->world, part, pair->key, value_retain(pair->value));
    set_quantity(game, part, quantity);
    item_consume(game, item, quantity);
    return part;
}

Entity *item_move(Game *game, Entity *item, int64_t quantity, Entity *holder)
{
    if (item->place == holder)
        return item;
    Entity *stack = stack_to_join(item, holder);
    if (stack && entity_quantity(stack) + quantity <= MAX_QUANTITY) {
        set_quantity(game, stack, entity_quantity(stack) + quantity);
        item_consume(game, item, quantity);
        return stack;
    }
    if (quantity < entity_quantity(item))
        item = split(game, item, quantity);
    count_in_share(game, item, holder);
    Entity *origin = spawn_origin(game, item);
    entity_set_field(game->world, item, FIELD_PLACE, entity_value(holder));
    entity_set_field(game->world, item, FIELD_ORIGIN, NIL);
    spawn_note_loss(game, origin);
    return item;
}

void item_list_within(const Entity *holder, EntityList *things)
{
    EACH (thing, *entity_items(holder)) {
        ARRAY_PUSH(*things) = *thing;
        item_list_within(*thing, things);
    }
}
