#include "format.h"

#include "net/net.h"

static Format with_span(Format format, const Piece *span)
{
    if (span->style <= STYLE_RGB)
        format =
            (Format){format.styles & ~FORMAT_COLOURS, span->style == STYLE_RGB ? span->rgb : 0};
    format.styles |= 1U << span->style;
    return format;
}

bool runs_next(Runs *runs, Run *run)
{
    for (Piece piece; styled_next(&runs->cursor, &piece);) {
        Format format = runs->formats[runs->depth < FORMAT_DEPTH ? runs->depth : FORMAT_DEPTH];
        if (piece.kind == PIECE_TEXT) {
            *run = (Run){piece.text, piece.length, format, runs->reference};
            return true;
        }
        if (piece.reference)
            runs->reference = piece.reference;
        if (piece.kind == PIECE_CLOSE)
            runs->depth -= runs->depth > 0;
        else if (++runs->depth <= FORMAT_DEPTH)
            runs->formats[runs->depth] = with_span(format, &piece);
    }
    return false;
}

void run_add_reference(Buffer *out, Run run)
{
    size_t zeros = 0;
    while (zeros < REFERENCE_DIGITS - 1 && run.reference[zeros] == '0')
        zeros++;
    buffer_add_text(out, "#x");
    buffer_add(out, run.reference + zeros, REFERENCE_DIGITS - zeros);
}

static int channel(uint32_t rgb, int index)
{
    return (int)(rgb >> (16 - 8 * index) & 0xFF);
}

static int distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

/* Never black, which most terminals would hide. */
static Style nearest_of_16(uint32_t rgb)
{
    static const uint32_t xterm[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                                     0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                     0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    Style best = STYLE_RED;
    for (Style style = STYLE_RED; style < STYLE_RGB; style++)
        if (distance(rgb, xterm[style]) < distance(rgb, xterm[best]))
            best = style;
    return best;
}

/* Colours 16 to 231 are a cube with levels 0, 95, 135 ... 255; the rest are greys 8, 18 ... 238. */
static int nearest_of_256(uint32_t rgb)
{
    int in_cube = 0, sum = 0;
    uint32_t cube_rgb = 0;
    for (int i = 0; i < 3; i++) {
        int value = channel(rgb, i), level = value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
        in_cube = in_cube * 6 + level;
        cube_rgb = cube_rgb << 8 | (level ? 55 + 40 * level : 0);
        sum += value;
    }
    int grey = sum / 3 > 238 ? 23 : (sum / 3 - 3) / 10;
    bool greyer = distance(rgb, (8 + 10 * grey) * 0x010101) < distance(rgb, cube_rgb);
    return greyer ? 232 + grey : 16 + in_cube;
}

Format format_lighten(Format format)
{
    static const uint32_t shades[STYLE_RGB] = {
        [STYLE_RED] = 0xE05A5A,        [STYLE_GREEN] = 0x4CB050,   [STYLE_YELLOW] = 0xC9A83A,
        [STYLE_BLUE] = 0x6088E8,       [STYLE_MAGENTA] = 0xC06AD0, [STYLE_CYAN] = 0x35AEB5,
        [STYLE_BRIGHT_BLUE] = 0x8FB0FF};
    int colour = __builtin_ctz(format.styles | 1U << STYLE_RGB);
    bool is_bright = format_has(format, STYLE_BOLD) && colour % 8 != STYLE_BLUE;
    if (colour == STYLE_RGB || !shades[colour] || is_bright)
        return format;
    return with_span(format, &(Piece){.style = STYLE_RGB, .rgb = shades[colour]});
}

void format_select(Buffer *out, Format format, int colours)
{
    buffer_add(out, "\033[0", 3);
    for (Style style = STYLE_BOLD; style <= STYLE_UNDERLINE; style++)
        if (format_has(format, style))
            buffer_add(out, (char[]){';', '1' + style - STYLE_BOLD}, 2);
    if (format_has(format, STYLE_RGB) && colours == COLOUR_TRUE) {
        buffer_printf(out, ";38;2;%d;%d;%d", channel(format.rgb, 0), channel(format.rgb, 1),
                      channel(format.rgb, 2));
    } else if (format_has(format, STYLE_RGB) && colours == COLOUR_256) {
        buffer_printf(out, ";38;5;%d", nearest_of_256(format.rgb));
    } else if (format.styles & FORMAT_COLOURS) {
        Style colour = format_has(format, STYLE_RGB) ? nearest_of_16(format.rgb)
                                                     : (Style)__builtin_ctz(format.styles);
        buffer_add(out, (char[]){';', colour < STYLE_GREY ? '3' : '9', '0' + colour % 8}, 3);
    }
    buffer_add_byte(out, 'm');
}
