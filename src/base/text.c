#include "text.h"

#include "base/ascii.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <utf8proc.h>
#define XXH_INLINE_ALL      /* keys are short, so the call would cost more than the hash */
#ifdef __SANITIZE_ADDRESS__ /* the tests are built with -Og, where GCC 14 cannot force it inline   \
                             */
#define XXH_NO_INLINE_HINTS 1
#endif
#include <xxhash.h>

enum { REPLACEMENT = 0xFFFD, LONGEST_GUESS = 96 };
#define DAY_MS 86400000.0

uint64_t text_hash(const char *text)
{
    uint64_t hash = XXH3_64bits(text, strlen(text));
    return hash ? hash : 1;
}

void text_fold(Buffer *out, const char *text, size_t length)
{
    char *end = buffer_reserve(out, length);
    size_t ascii = 0;
    for (; ascii < length && !(text[ascii] & 0x80); ascii++)
        end[ascii] = text[ascii] >= 'A' && text[ascii] <= 'Z' ? text[ascii] + 32 : text[ascii];
    if (ascii == length) {
        buffer_truncate(out, out->length + length);
        return;
    }
    utf8proc_uint8_t *folded = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)text, length, &folded,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    buffer_add(out, folded, size < 0 ? 0 : size);
    free(folded);
}

size_t text_decode(const char *text, size_t length, int32_t *character)
{
    utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text, length, character);
    if (used > 0)
        return used;
    *character = REPLACEMENT;
    return 1;
}

void text_encode(Buffer *out, int32_t character)
{
    utf8proc_uint8_t bytes[4];
    buffer_add(out, bytes, utf8proc_encode_char(character, bytes));
}

static bool is_control(int32_t character)
{
    bool reorders = (character >= 0x202A && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7F && character < 0xA0) || reorders;
}

/* Hangul fillers, the empty Braille pattern and the null notehead look like spaces too. */
static bool is_blank(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS || character == 0x115F ||
           character == 0x1160 || character == 0x2800 || character == 0x3164 ||
           character == 0xFFA0 || character == 0x1D159;
}

void text_squeeze(char *text)
{
    enum { KEPT_BLANKS = 2 };
    size_t length = strlen(text), blanks = 0;
    if (ascii_run(text, length) == length && !strstr(text, "   "))
        return;
    char *out = text;
    for (size_t at = 0, size; at < length; at += size) {
        int32_t character = (unsigned char)text[at];
        size = character < 0x80 ? 1 : text_decode(text + at, length - at, &character);
        if (character < 0x80)
            blanks = character == ' ' ? blanks + 1 : 0;
        else if (is_blank(character))
            blanks++;
        else if (utf8proc_charwidth(character)) /* what takes no room does not end a run */
            blanks = 0;
        for (size_t i = 0; blanks <= KEPT_BLANKS && i < size; i++)
            *out++ = text[at + i];
    }
    *out = '\0';
}

void text_clean(Buffer *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t run = at + ascii_run(text + at, length - at);
        while (run < length && text[run] == '\n')
            run += 1 + ascii_run(text + run + 1, length - run - 1);
        buffer_add(out, text + at, run - at);
        if (run == length)
            break;
        int32_t character;
        at = run + text_decode(text + run, length - run, &character);
        if (character == '\t' || character == 0x2028 || character == 0x2029)
            buffer_add_byte(out, ' ');
        else if (!is_control(character))
            text_encode(out, character);
    }
}

void text_capitalise(Buffer *text, size_t offset)
{
    if (offset >= text->length)
        return;
    char *first = text->data + offset;
    if (!(*first & 0x80)) {
        *first = toupper(*first);
        return;
    }
    int32_t character;
    size_t used = text_decode(first, text->length - offset, &character);
    char *rest = memory_string(first + used);
    buffer_truncate(text, offset);
    text_encode(text, utf8proc_totitle(character));
    buffer_add_text(text, rest);
    free(rest);
}

bool text_starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && !strcmp(text + length - tail, suffix);
}

bool text_lists(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (; words && *words; words = text_skip(strchrnul(words, ' ')))
        if (strcspn(words, " ") == length && !strncmp(words, word, length))
            return true;
    return false;
}

int text_line_number(const char *text, const char *at)
{
    int line = 1;
    for (; (text = memchr(text, '\n', at - text)); text++)
        line++;
    return line;
}

const char *text_skip(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

const char *text_word(const char *text, Buffer *word)
{
    text = text_skip(text);
    const char *end = strchrnul(text, ' ');
    buffer_truncate(word, 0);
    buffer_add(word, text, end - text);
    return text_skip(end);
}

const char *text_decimal(char digits[static DECIMAL_SIZE], int64_t number)
{
    char *first = digits + DECIMAL_SIZE - 1;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *first = '\0';
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    return memmove(digits, first, digits + DECIMAL_SIZE - first);
}

void text_date(char date[static DATE_SIZE], int64_t seconds)
{
    strftime(date, DATE_SIZE, "%F %R UTC", gmtime_r(&(time_t){seconds}, &(struct tm){0}));
}

bool text_integer(const char *text, int64_t *number)
{
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+']))
        return false;
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return !*end && !errno;
}

const char *text_from_duration(char text[static DURATION_SIZE], int64_t milliseconds)
{
    if (milliseconds % 1000)
        snprintf(text, DURATION_SIZE, "%sms", DECIMAL(milliseconds));
    else if (milliseconds % 60000)
        snprintf(text, DURATION_SIZE, "%ss", DECIMAL(milliseconds / 1000));
    else
        snprintf(text, DURATION_SIZE, "%sm", DECIMAL(milliseconds / 60000));
    return text;
}

bool text_duration(const char *text, int64_t *milliseconds)
{
    static const struct {
        const char *name;
        double size;
    } units[] = {{"ms", 1}, {"s", 1000}, {"m", 60000}, {"h", 3600000}, {"d", DAY_MS}, {"", 1000}};
    double total = 0;
    for (bool first = true; first || *text; first = false) {
        char *end;
        double amount = strtod(text, &end);
        if (end == text || end != text + strspn(text, "0123456789."))
            return false;
        text = text_skip(end);
        size_t unit = 0;
        while (!text_starts_with(text, units[unit].name))
            unit++;
        if (!*units[unit].name && (!first || *text))
            return false;
        total += amount * units[unit].size;
        text = text_skip(text + strlen(units[unit].name));
    }
    if (total > 36525 * DAY_MS)
        return false;
    *milliseconds = (int64_t)(total + 0.5);
    return true;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool alike(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours. Gives up past `limit`. */
static size_t edit_distance(const char *a, const char *b, size_t b_length, size_t limit)
{
    size_t rows[3][LONGEST_GUESS + 1] = {0}, i;
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (i = 1; a[i - 1]; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *older = rows[(i + 1) % 3];
        size_t best = row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] =
                least(least(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = least(row[j], older[j - 2] + 1);
            best = least(best, row[j]);
        }
        if (best > limit + 1)
            return best;
    }
    return rows[(i - 1) % 3][b_length];
}

void nearest_offer(Nearest *nearest, const char *name)
{
    size_t wanted = strlen(nearest->wanted), length = strlen(name);
    if (nearest->best && !nearest->distance)
        return;
    size_t limit = nearest->best ? nearest->distance - 1 : least((wanted + 2) / 3, 3);
    if (length > LONGEST_GUESS || length > wanted + limit || wanted > length + limit)
        return;
    size_t distance = edit_distance(nearest->wanted, name, length, limit);
    if (distance <= limit) {
        nearest->best = name;
        nearest->distance = distance;
    }
}
