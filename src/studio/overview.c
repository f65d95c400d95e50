/* overview.c - what staff look after: reports, complaints, scripts and backups. */
#include "game/sight.h"
#include "game/ticket.h"
#include "script/costs.h"
#include "studio/world.h"

static bool list_tickets(StudioCall *call, const TicketQueue *queue)
{
    const Entity *record = world_find_key(call->game->world, KIND_RECORD, queue->record);
    studio_open(&call->out, "tickets", '[');
    EACH (pair, *as_table(record ? record->own : NIL)) {
        if (!as_text(pair->key) || pair->value.type != VALUE_TABLE)
            continue;
        studio_open(&call->out, NULL, '{');
        studio_put_text(&call->out, "id", as_text(pair->key));
        json_put_name(&call->out, "ticket");
        sight_add_json(call->game, &call->out, call->who, pair->value);
        buffer_add_byte(&call->out, '}');
    }
    buffer_add_byte(&call->out, ']');
    return true;
}

static bool close_ticket(StudioCall *call, const TicketQueue *queue)
{
    const char *id = studio_required(call, "id");
    task_begin(call->game, call->who);
    bool went_well = id && ticket_close(call->game, queue, call->who, id);
    return task_end(call->game) && went_well;
}

static bool list_reports(StudioCall *call)
{
    return list_tickets(call, &ticket_reports);
}

static bool close_report(StudioCall *call)
{
    return close_ticket(call, &ticket_reports);
}

static bool list_complaints(StudioCall *call)
{
    return list_tickets(call, &ticket_complaints);
}

static bool close_complaint(StudioCall *call)
{
    return close_ticket(call, &ticket_complaints);
}

static bool show_scripts(StudioCall *call)
{
    Buffer *out = &call->out;
    studio_open(out, "faults", '[');
    EACH (fault, call->game->recent_faults) {
        studio_open(out, NULL, '{');
        studio_put_text(out, "text", fault->text);
        studio_put_integer(out, "time", fault->time);
        studio_put_integer(out, "count", fault->count);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
    ScriptCosts costs = script_costliest(call->engine->script);
    studio_open(out, "costs", '[');
    EACH (each, costs) {
        studio_open(out, NULL, '{');
        studio_put_text(out, "name", each->name);
        studio_put_integer(out, "calls", (int64_t)each->cost.calls);
        studio_put_integer(out, "errors", (int64_t)each->cost.errors);
        studio_put_integer(out, "nanoseconds", (int64_t)each->cost.nanoseconds);
        studio_put_integer(out, "longest", (int64_t)each->longest);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
    ARRAY_FREE(costs);
    return true;
}

static bool show_backup(StudioCall *call)
{
    const Settings *settings = call->game->settings;
    studio_put_integer(&call->out, "age", call->host.backup_age(call->host.context));
    studio_put_integer(&call->out, "every", settings->backups_kept ? settings->backup_every : 0);
    return true;
}

const StudioRequest overview_requests[] = {
    {"reports", list_reports, LEVEL_BUILDER, .is_polled = true},
    {"close_report", close_report, LEVEL_BUILDER},
    {"complaints", list_complaints, LEVEL_MODERATOR},
    {"close_complaint", close_complaint, LEVEL_MODERATOR},
    {"scripts", show_scripts, LEVEL_BUILDER, .is_polled = true},
    {"backup", show_backup, LEVEL_BUILDER, .is_for_any_staff = true, .is_polled = true},
    {0},
};
