/* writer.h - writes one YAML file of the new world.
 *
 * A map or list appears only once something is put in it, so callers need not look ahead. `key`
 * is NULL for an element of a list.
 */
#pragma once
#include "import/circle.h"

#include <yaml.h>

typedef enum { BLOCK_MAP, INLINE_MAP, BLOCK_LIST, INLINE_LIST } YamlStyle;

typedef struct {
    const char *key; /* borrowed until it is closed */
    YamlStyle shape;
} YamlLevel;

typedef struct {
    Circle *circle;
    yaml_emitter_t emitter;
    Buffer text, scratch;
    ARRAY(YamlLevel) levels;
    uint32_t started; /* how many of the levels have appeared */
    size_t values;    /* how many have been put */
} Writer;

/* Between these, the file's outermost map is open. */
void writer_begin(Writer *writer, Circle *circle);
Buffer writer_end(Writer *writer);

/* The text of a file, whose outermost map `fill` fills. */
Buffer write_file(Circle *circle, const Zone *zone, void (*fill)(Writer *, const Zone *));
void add_yaml(Circle *circle, WorldFiles *files, const char *path, void (*fill)(Writer *));

void put_open(Writer *writer, const char *key, YamlStyle shape);
void put_close(Writer *writer);

/* A number, boolean, key or time of our own making. */
__attribute__((format(printf, 3, 4))) void put(Writer *writer, const char *key, const char *format,
                                               ...);
void put_true(Writer *writer, const char *key, bool is_true);
void put_nonzero(Writer *writer, const char *key, int64_t number);

/* Text that is ready as it is. */
void put_text(Writer *writer, const char *key, const char *text);
void put_block(Writer *writer, const char *key, const char *text);

/* These take the old world's text, and put nothing if it is blank. */
void put_line(Writer *writer, const char *key, const char *text);
void put_paragraphs(Writer *writer, const char *key, const char *text);

/* write_shared.c: what several kinds of record have. */
void put_logic(Writer *writer, const char *name, bool applies);
void put_dice(Writer *writer, const char *key, Dice dice);
void put_bits(Writer *writer, const char *key, const char *words, uint64_t bits);
void put_numbers(Writer *writer, const char *key, const Integers *numbers);

/* Those of the words that the name lacks. */
void put_keywords(Writer *writer, const char *words, const char *name);

/* Where two share a word, the later one has it, as in the old game. */
void put_details(Writer *writer, const Extras *extras);

/* The verb for its blows, unless that is the usual one. */
void put_attack(Writer *writer, int attack);

/* Puts flags in the open "circle" attribute. */
void put_leftovers(Writer *writer, const CircleRecord *record, const char *flag_words,
                   uint64_t used);

void put_variables(Writer *writer, const Variables *variables);
bool runs_triggers(const CircleRecord *record);

/* Adds a file for each hundred of triggers. */
void write_triggers(Circle *circle, WorldFiles *files);

/* Each adds its files, if the old world has anything for them. */
void write_quests(Circle *circle, WorldFiles *files);
void write_lib(Circle *circle, WorldFiles *files);

void write_region(Writer *writer, const Zone *zone);
void write_mob(Writer *writer, const Mob *mob);
void write_object(Writer *writer, const Object *object);

/* Opens the template and puts its name and lines. */
void write_thing(Writer *writer, const Thing *thing, const char *keywords);
