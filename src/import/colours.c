/* colours.c - the colour codes of old games, as spans of style. */
#include "prose.h"

#include "base/styled.h"
#include "base/text.h"

#include <ctype.h>

enum { NO_COLOUR = -1, TAB_STOP = 8 };

/* A code changes the format until the next one, whereas spans nest. */
typedef struct {
    int colour, rgb, is_bold, is_underlined;
} Format;

static const Format plain_format = {NO_COLOUR};

bool colours_use_marker(const char *text, char marker)
{
    if (marker == '/')
        return strstr(text, "/c0");
    for (; (text = strchr(text, marker)); text++)
        if (text[1] == 'n' && !islower((unsigned char)text[2]))
            return true;
    return false;
}

/* Three digits from 0 to 5, for red, green and blue. */
static void take_cube_colour(Format *format, const char *digits)
{
    format->colour = STYLE_RGB;
    format->rgb = 0;
    for (int i = 0; i < 3; i++)
        format->rgb = format->rgb << 8 | (digits[i] == '0' ? 0 : 55 + 40 * (digits[i] - '0'));
}

/* These return the length of the code, or 0 if there is none. */
static size_t read_code(const char *code, Format *format)
{
    static const char basic[] = "drgybmcwDRGYBMCW", mixed[] = "aAoOpP123";
    static const char *const cubes[] = {"021", "053", "520", "530", "301",
                                        "501", "022", "055", "555"};
    char letter = *code == 'k' ? 'd' : *code == 'K' ? 'D' : *code;
    if (!letter)
        return 0;
    if (letter == '[' && (code[1] == 'f' || code[1] == 'F') && strspn(code + 2, "012345") == 3 &&
        code[5] == ']') {
        take_cube_colour(format, code + 2);
        return 6;
    }
    if (strchr(basic, letter))
        format->colour = (int)(strchr(basic, letter) - basic), format->rgb = 0;
    else if (strchr(mixed, letter))
        take_cube_colour(format, cubes[strchr(mixed, letter) - mixed]);
    else if (letter == 'n')
        *format = plain_format;
    else if (letter == '_' || letter == 'u')
        format->is_underlined = true;
    else if (strchr("+-=", letter)) /* bold, and blinking and reverse, which we lack */
        format->is_bold = true;
    else
        return 0;
    return 1;
}

/* Easy Colour's codes, such as /cr and /c0. */
static size_t read_slash_code(const char *code, Format *format)
{
    if (*code != 'c')
        return 0;
    const char *letter = code[1] == '0'   ? "n"
                         : code[1] == 'l' ? "d"
                         : code[1] == 'L' ? "D"
                                          : code + 1;
    return read_code(letter, format) == 1 ? 2 : 0;
}

static size_t read_ansi(const char *code, Format *format)
{
    size_t length = *code == '[' ? 1 + strspn(code + 1, "0123456789;") : 0;
    if (!length || code[length] != 'm')
        return 0;
    for (const char *at = code; at < code + length; at += 1 + strcspn(at + 1, ";m")) {
        long number = strtol(at + 1, NULL, 10);
        if (number == 38 || number == 48)
            break; /* the numbers that follow are not codes */
        if (!number)
            *format = plain_format;
        format->is_bold |= number == 1;
        format->is_underlined |= number == 4;
        if (number >= 30 && number <= 37)
            format->colour = (int)number - 30, format->rgb = 0;
    }
    return length + 1;
}

static bool is_mail_address(const char *start, const char *at)
{
    const char *dot = at + 1 + strspn(at + 1, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return *at == '@' && at > start && isalnum((unsigned char)at[-1]) && dot > at + 2 &&
           *dot == '.' && islower((unsigned char)dot[1]);
}

static void lift(Buffer *out, Format *format)
{
    for (int open = (format->colour != NO_COLOUR) + format->is_bold + format->is_underlined; open;
         open--)
        styled_close(out);
    *format = plain_format;
}

static void lower(Buffer *out, Format format)
{
    if (format.colour != NO_COLOUR)
        styled_open(out, format.colour);
    if (format.colour == STYLE_RGB)
        buffer_printf(out, "%06x", format.rgb);
    if (format.is_bold)
        styled_open(out, STYLE_BOLD);
    if (format.is_underlined)
        styled_open(out, STYLE_UNDERLINE);
}

void colours_convert(Buffer *out, const char *text, const char *markers)
{
    Format shown = plain_format, wanted = plain_format;
    bool tabs_mark = colours_use_marker(text, '\t');
    bool follows_brace = false; /* markup cannot put a tag there */
    size_t column = 0;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        bool is_slash = *at == '/' && strchr(markers, '/');
        bool is_marker = (*at != '/' && strchr(markers, *at)) || (*at == '\t' && tabs_mark);
        size_t code = *at == '\x1b'                             ? read_ansi(at + 1, &wanted)
                      : is_slash                                ? read_slash_code(at + 1, &wanted)
                      : is_marker && !is_mail_address(text, at) ? read_code(at + 1, &wanted)
                                                                : 0;
        if (code) {
            at += 1 + code;
            continue;
        }
        int32_t character;
        at += is_marker && at[1] == *at;
        at += text_decode(at, end - at, &character);
        bool is_blank = character == ' ' || character == '\t' || character == '\n';
        if (!is_blank && (character < ' ' || (character >= 0x7F && character < 0xA0)))
            continue;
        if (memcmp(&shown, &wanted, sizeof shown) != 0 && !follows_brace) {
            lift(out, &shown);
            if (!is_blank)
                lower(out, shown = wanted);
        }
        do
            text_encode(out, character == '\t' ? ' ' : character);
        while (++column % TAB_STOP && character == '\t');
        column = character == '\n' ? 0 : column;
        follows_brace = character == '{';
    }
    if (!follows_brace)
        lift(out, &shown);
}
