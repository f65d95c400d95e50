/* scanner.h - the lines, texts, numbers and flags that all of CircleMUD's files are made of. */
#pragma once
#include "import/circle.h"

typedef struct {
    Circle *circle;
    const char *file;
    Buffer text;
    ARRAY(char *) lines;
    uint32_t next;        /* the index of the next line, and so the number of the last one read */
    const char *expected; /* why the last reading failed */
    uint32_t searched_from, text_end; /* no line from the one up to the other ends a text */
    uint32_t failed_until;            /* how far the last unsound record was read */
} Scanner;

enum { MAX_FIELDS = 16 };

/* The words of one line. Those past `count` are "0". */
typedef struct {
    const char *at[MAX_FIELDS];
    int count;
} Fields;

/* The file as UTF-8, with \n ending each line. `file` must last as long as the Circle. */
Buffer circle_decode(Circle *circle, const char *file, const Buffer *bytes);

/* False, with an error, if what has been decoded is plainly in another encoding. */
bool circle_check_encoding(Circle *circle);

Scanner scanner_open(Circle *circle, const char *file, const Buffer *bytes);
void scanner_close(Scanner *scanner);

/* The last line read. */
Where scan_where(const Scanner *scanner);

#define WARN(scanner, ...) diag_warning((scanner)->circle->diags, scan_where(scanner), __VA_ARGS__)

/* The next line that is neither blank nor a comment, without its indent. NULL at the end. */
const char *scan_line(Scanner *scanner);

/* The same, but NULL also at the next record or the closing $, which it leaves unread. */
const char *scan_in_record(Scanner *scanner);

/* Whether the line is such as "#3001". `vnum` may be NULL. */
bool line_starts_record(const char *line, int *vnum);

/* Sets `expected`, and is false. */
bool scan_fail(Scanner *scanner, const char *expected);

/* Reads up to a ~ at the end of a line. */
bool scan_text(Scanner *scanner, const char **text);

/* Passes over the five further cases of a Russian name, if they come next. */
bool scan_cases(Scanner *scanner);

/* Reads a line of at least `least` numbers into `most` places, and warns of further ones. */
bool scan_numbers(Scanner *scanner, const char *expected, int least, int most, int *const places[]);
#define SCAN_NUMBERS(scanner, expected, least, ...)                                                \
    scan_numbers(scanner, expected, least, COUNT(((int *[]){__VA_ARGS__})), (int *[]){__VA_ARGS__})

/* `line` may be NULL. The fields point into it, and each ends at a space. */
Fields fields_of(const char *line);
bool field_number(const char *field, int *number);
bool field_dice(const char *field, Dice *dice);

/* Flags are a number, or a letter for each bit. Reads `words` fields of 32 bits each. */
bool scan_flags(Scanner *scanner, const char *const *fields, int words, uint64_t *flags);

/* Reads the blocks that end a record, and passes over unknown ones with a warning. `read_block`
 * is given all but triggers, and is false if the line starts no block that it knows. */
typedef bool BlockReader(Scanner *scanner, CircleRecord *record, const char *line);
void scan_blocks(Scanner *scanner, CircleRecord *record, BlockReader *read_block);

/* Whether the line is this letter alone; and whether it is the letter and then a number. */
bool line_is(const char *line, char letter);
bool line_has_number(const char *line, char letter, int *number);

/* Each starts after the record's first line. If false, `expected` says why it is unsound. */
bool read_zone(Scanner *scanner, CircleRecord *record);
bool read_room(Scanner *scanner, CircleRecord *record);
bool read_mob(Scanner *scanner, CircleRecord *record);
bool read_object(Scanner *scanner, CircleRecord *record);
bool read_shop(Scanner *scanner, CircleRecord *record);
bool read_trigger(Scanner *scanner, CircleRecord *record);
bool read_quest(Scanner *scanner, CircleRecord *record);

/* Reads what follows an E line. */
void read_extra(Scanner *scanner, CircleRecord *record);
