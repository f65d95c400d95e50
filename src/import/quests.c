/* quests.c - records of .qst files. Each becomes a stock quest of one step, and the terms on which
 * its questmaster gives it out. */
#include "scanner.h"

#include "import/vocabulary.h"
#include "import/writer.h"

enum { FIND_OBJECT, FIND_ROOM, FIND_MOB, KILL_MOB, SAVE_MOB, RETURN_OBJECT, CLEAR_ROOM, TYPES };
enum { REPEATABLE };

static const char goal_words[] = "have visit meet kill save return clear";
static const Part target_parts[TYPES] = {PART_OBJECTS, PART_ROOMS,   PART_MOBS, PART_MOBS,
                                         PART_MOBS,    PART_OBJECTS, PART_ROOMS};

static bool read_goal(Scanner *scanner, Quest *quest)
{
    Fields fields = fields_of(scan_in_record(scanner));
    int *const places[] = {&quest->type,        &quest->master,   NULL,
                           &quest->target,      &quest->previous, &quest->next,
                           &quest->prerequisite};
    bool is_sound = fields.count == COUNT(places);
    for (size_t i = 0; is_sound && i < COUNT(places); i++)
        is_sound = !places[i] || field_number(fields.at[i], places[i]);
    if (!is_sound || quest->type < 0 || quest->type >= TYPES)
        return scan_fail(scanner, "type, questmaster, flags, target, two quests and an object");
    if (!circle_find(scanner->circle, target_parts[quest->type], quest->target))
        return scan_fail(scanner, "a target that exists");
    if (!circle_find(scanner->circle, PART_MOBS, quest->master))
        WARN(scanner, "the questmaster is left out: there is no mob %d", quest->master);
    return scan_flags(scanner, fields.at + 2, 1, &quest->record.flags);
}

bool read_quest(Scanner *scanner, CircleRecord *record)
{
    Quest *quest = (Quest *)record;
    if (!scan_text(scanner, &record->name) || !scan_text(scanner, &quest->summary) ||
        !scan_text(scanner, &quest->briefing) || !scan_text(scanner, &quest->done) ||
        !scan_text(scanner, &quest->abandoned) || !read_goal(scanner, quest) ||
        !SCAN_NUMBERS(scanner, "points, penalty, two levels, time, mob and count", 7,
                      &quest->points, &quest->penalty, &quest->min_level, &quest->max_level,
                      &quest->hours, &quest->receiver, &quest->count) ||
        !SCAN_NUMBERS(scanner, "gold, experience and object", 3, &quest->gold, &quest->experience,
                      &quest->prize))
        return false;
    record->key = circle_keep(scanner->circle, memory_printf("quest_%d", record->vnum));
    for (const char *line; (line = scan_in_record(scanner)) && !line_is(line, 'S');)
        WARN(scanner, "\"%.40s\" is left out: it follows the rewards", line);
    return true;
}

/* Puts nothing if there is no such record. */
static void put_reference(Writer *writer, const char *key, Part part, int vnum)
{
    const CircleRecord *record = circle_find(writer->circle, part, vnum);
    if (record && part == PART_ROOMS)
        put(writer, key, "%s/%s", record->zone->record.key, record->key);
    else if (record)
        put_text(writer, key, record->key);
}

static void put_positive(Writer *writer, const char *key, int number)
{
    put_nonzero(writer, key, number > 0 ? number : 0);
}

static void put_goal(Writer *writer, const Quest *quest)
{
    put_reference(writer, word_at(goal_words, quest->type).text, target_parts[quest->type],
                  quest->target);
    put_nonzero(writer, "count", quest->count > 1 ? quest->count : 0);
}

static bool has_stock_goal(const Quest *quest)
{
    return quest->type == FIND_OBJECT || quest->type == FIND_ROOM || quest->type == KILL_MOB;
}

static void put_quests(Writer *writer)
{
    EACH (record, writer->circle->records[PART_QUESTS]) {
        const Quest *quest = (const Quest *)*record;
        put_open(writer, quest->record.key, BLOCK_MAP);
        put_line(writer, "name", quest->record.name);
        put_paragraphs(writer, "description", quest->briefing);
        if (quest->previous != quest->record.vnum)
            put_reference(writer, "requires", PART_QUESTS, quest->previous);
        put_positive(writer, "min_level", quest->min_level);
        put_true(writer, "repeatable", quest->record.flags & BIT(REPEATABLE));
        put_true(writer, "auto_finish", true);
        put_open(writer, "steps", BLOCK_LIST);
        put_open(writer, NULL, INLINE_MAP);
        size_t before = writer->values;
        put_line(writer, "text", quest->summary);
        if (writer->values == before)
            put(writer, "text", "Quest %d", quest->record.vnum);
        if (has_stock_goal(quest))
            put_goal(writer, quest);
        put_close(writer);
        put_close(writer);
        put_open(writer, "rewards", INLINE_MAP);
        put_positive(writer, "xp", quest->experience);
        put_open(writer, "items", INLINE_MAP);
        put_positive(writer, "coin", quest->gold);
        const CircleRecord *prize = circle_find(writer->circle, PART_OBJECTS, quest->prize);
        if (prize && quest->prize)
            put(writer, prize->key, "1");
        put_close(writer);
        put_close(writer);
        put_close(writer);
    }
}

static void put_terms(Writer *writer)
{
    EACH (record, writer->circle->records[PART_QUESTS]) {
        const Quest *quest = (const Quest *)*record;
        put_open(writer, quest->record.key, BLOCK_MAP);
        put(writer, "number", "%d", quest->record.vnum);
        put_reference(writer, "master", PART_MOBS, quest->master);
        put_reference(writer, "needs", PART_OBJECTS, quest->prerequisite);
        put_reference(writer, "next", PART_QUESTS, quest->next);
        if (!has_stock_goal(quest))
            put_goal(writer, quest);
        if (quest->type == RETURN_OBJECT)
            put_reference(writer, "to", PART_MOBS, quest->receiver);
        put_positive(writer, "max_level", quest->max_level);
        put_positive(writer, "hours", quest->hours);
        put_positive(writer, "points", quest->points);
        put_positive(writer, "penalty", quest->penalty);
        put_paragraphs(writer, "done", quest->done);
        put_paragraphs(writer, "abandoned", quest->abandoned);
        put_close(writer);
    }
}

void write_quests(Circle *circle, WorldFiles *files)
{
    if (!circle->records[PART_QUESTS].count)
        return;
    add_yaml(circle, files, "data/quests.yaml", put_quests);
    add_yaml(circle, files, "data/quest_terms.yaml", put_terms);
}
