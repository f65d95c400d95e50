/* read_things.c - records of .mob and .obj files. */
#include "scanner.h"

#include "import/vocabulary.h"

#include <ctype.h>
#include <strings.h>

/* `is_declined` marks a record of the Bylins family. */
static bool read_texts(Scanner *scanner, Thing *thing, bool *is_declined)
{
    if (!scan_text(scanner, &thing->keywords) || !scan_text(scanner, &thing->record.name))
        return false;
    *is_declined = scan_cases(scanner);
    return scan_text(scanner, &thing->room_line) && scan_text(scanner, &thing->description);
}

/* Flags, then as many fields of affects, the alignment, and a letter for the record's form. */
static bool read_mob_flags(Scanner *scanner, Mob *mob)
{
    const char *line = scan_in_record(scanner);
    Fields fields = fields_of(line);
    int form = fields.count - 1;
    while (form > 0 && field_number(fields.at[form], NULL))
        form--;
    if (form < 2 || !field_number(fields.at[form - 1], &mob->alignment))
        return scan_fail(scanner, "flags, affects, alignment and S or E");
    int words = form > 2 ? (form - 1) / 2 : 1;
    if (!scan_flags(scanner, fields.at, words, &mob->thing.record.flags) ||
        !scan_flags(scanner, fields.at + words, form > 2 ? words : 0, &mob->thing.affects))
        return false;
    if (words != 4)
        mob->thing.affects <<= 1;
    if (form != fields.count - 1 || (form != 3 && form != 9) || !strchr("SEse", *fields.at[form]))
        WARN(scanner, "unusual fields \"%.60s\": only flags, affects and alignment are read", line);
    return true;
}

static bool read_mob_combat(Scanner *scanner, Mob *mob)
{
    Fields fields = fields_of(scan_in_record(scanner));
    if (!field_number(fields.at[0], &mob->thing.level) ||
        !field_number(fields.at[1], &mob->thac0) ||
        !field_number(fields.at[2], &mob->armour_class) ||
        !field_dice(fields.at[3], &mob->hit_points) || !field_dice(fields.at[4], &mob->damage))
        return scan_fail(scanner, "level, THAC0, armour class and two dice such as 2d6+1");
    if (fields.count > 5)
        WARN(scanner, "\"%.60s\" is left out: it follows the damage", fields.at[5]);
    return true;
}

static size_t ability_length(const char *line)
{
    size_t length = 0;
    while (isalnum((unsigned char)line[length]) || line[length] == '_')
        length++;
    return line[length] == ':' && length <= 40 ? length : 0;
}

static void set_ability(Mob *mob, const char *attribute, int value)
{
    EACH (ability, mob->abilities) {
        if (ability->attribute == attribute) {
            ability->value = value;
            return;
        }
    }
    ARRAY_PUSH(mob->abilities) = (Ability){attribute, value};
}

static void read_ability(Scanner *scanner, Mob *mob, const char *line)
{
    size_t length = ability_length(line);
    const char *attribute = ability_attribute(line, length);
    Fields fields = fields_of(line + length + 1);
    int value;
    bool is_number = fields.count == 1 && field_number(fields.at[0], &value);
    if (is_number && attribute)
        set_ability(mob, attribute, value);
    else if (is_number && !strncasecmp(line, "BareHandAttack:", length + 1))
        mob->attack = value;
    else
        WARN(scanner, "unknown key \"%.60s\" is left out", line);
}

static bool read_mob_block(Scanner *scanner, CircleRecord *record, const char *line)
{
    if (!ability_length(line))
        return line_is(line, 'E');
    read_ability(scanner, (Mob *)record, line);
    return true;
}

/* Some roll the gold, which becomes its average. */
static bool read_mob_worth(Scanner *scanner, Mob *mob)
{
    uint32_t start = scanner->next;
    Fields fields = fields_of(scan_in_record(scanner));
    Dice gold;
    if (field_dice(fields.at[0], &gold) && field_number(fields.at[1], &mob->experience)) {
        int64_t average = gold.count * (gold.sides + (int64_t)1) / 2 + gold.bonus;
        mob->gold = average < 0 ? 0 : average > INT32_MAX ? INT32_MAX : (int)average;
        return true;
    }
    scanner->next = start;
    return SCAN_NUMBERS(scanner, "gold and experience", 2, &mob->gold, &mob->experience);
}

bool read_mob(Scanner *scanner, CircleRecord *record)
{
    Mob *mob = (Mob *)record;
    if (!read_texts(scanner, &mob->thing, &(bool){0}) || !read_mob_flags(scanner, mob) ||
        !read_mob_combat(scanner, mob) || !read_mob_worth(scanner, mob) ||
        !SCAN_NUMBERS(scanner, "two positions and sex", 2, &mob->position, &mob->default_position,
                      &mob->sex))
        return false;
    scan_blocks(scanner, record, read_mob_block);
    return true;
}

/* The type, then one field or four each of flags, places to wear it and, perhaps, affects. */
static bool read_object_flags(Scanner *scanner, Object *object)
{
    const char *line = scan_in_record(scanner);
    Fields fields = fields_of(line);
    int words = fields.count >= 9 ? 4 : 1;
    if (fields.count < 3 || !field_number(fields.at[0], &object->type))
        return scan_fail(scanner, "type, flags and wear flags");
    const char *const *flags = fields.at + 1, *const *wear = flags + words;
    if (!scan_flags(scanner, flags, words, &object->thing.record.flags) ||
        !scan_flags(scanner, wear, words, &object->wear) ||
        !scan_flags(scanner, wear + words, words, &object->thing.affects))
        return false;
    if (words != 4)
        object->thing.affects <<= 1;
    if (fields.count > 1 + 3 * words)
        WARN(scanner, "unusual fields \"%.60s\": only the first %d are read", line, 1 + 3 * words);
    return true;
}

/* The first may be written as flags. */
static bool read_values(Scanner *scanner, Object *object)
{
    int *values = object->values;
    uint32_t start = scanner->next;
    Fields fields = fields_of(scan_in_record(scanner));
    uint64_t flags;
    if (fields.count == 4 && isalpha((unsigned char)*fields.at[0]) &&
        scan_flags(scanner, fields.at, 1, &flags) && field_number(fields.at[1], values + 1) &&
        field_number(fields.at[2], values + 2) && field_number(fields.at[3], values + 3)) {
        *values = (int)(flags & INT32_MAX);
        return true;
    }
    scanner->next = start;
    return SCAN_NUMBERS(scanner, "four values", 1, values, values + 1, values + 2, values + 3);
}

static void read_apply(Scanner *scanner, Object *object)
{
    Apply apply;
    if (SCAN_NUMBERS(scanner, "location and modifier", 2, &apply.location, &apply.modifier))
        ARRAY_PUSH(object->applies) = apply;
    else
        WARN(scanner, "a bonus is left out: expected %s", scanner->expected);
}

static bool read_object_block(Scanner *scanner, CircleRecord *record, const char *line)
{
    if (line_is(line, 'E'))
        read_extra(scanner, record);
    else if (line_is(line, 'A'))
        read_apply(scanner, (Object *)record);
    else
        return false;
    return true;
}

bool read_object(Scanner *scanner, CircleRecord *record)
{
    Object *object = (Object *)record;
    bool is_declined;
    if (!read_texts(scanner, &object->thing, &is_declined))
        return false;
    for (int i = 0; is_declined && i < 3; i++) /* its skill, material, timer and restrictions */
        scan_in_record(scanner);
    if (!read_object_flags(scanner, object) || !read_values(scanner, object) ||
        !SCAN_NUMBERS(scanner, "weight, cost, rent, level and timer", 2, &object->weight,
                      &object->cost, &object->rent, &object->thing.level, &object->timer))
        return false;
    if (is_declined) { /* that was a second rent, and the flags have other meanings */
        object->thing.level = 0;
        record->flags = 0;
    }
    scan_blocks(scanner, record, read_object_block);
    return true;
}
