/* gump.h - Ultima Online gumps (server-described windows) and Orion's packet that updates them.
 *
 * Errors: a call that can fail returns false or NULL, changes nothing, and explains itself in
 * `error`, which may be NULL.
 *
 * Ownership: strings are UTF-8 and are copied on the way in. Strings handed out are borrowed
 * until their gump, update or packet next changes.
 *
 * Threads: there is no global state. Any number of threads may read one object.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

enum {
    GUMP_MAX_PACKET = 65535,     /* bytes */
    GUMP_MAX_INFLATED = 1 << 20, /* bytes in one compressed block */
    GUMP_MAX_ELEMENTS = 65535,
    GUMP_MAX_STRINGS = 16 << 20, /* bytes of text and tails in a gump, counting every use */
    GUMP_MAX_STEPS = 1 << 24,    /* elements that one update's selects and clears may pass over */
    GUMP_MAX_ENTRY = 239,        /* UTF-16 units in one entry of a response */
};

typedef struct {
    char message[200]; /* one printable line, which starts with the line or offset if any */
} GumpError;

/* Output. Start from {0}. Calls append, and leave an uncounted NUL after the data.
 * Set `size` to 0 to use the memory again. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed; /* private */
} GumpBuffer;

void gump_buffer_free(GumpBuffer *buffer);

/* ---- Elements ---- */

typedef enum {
    GUMP_UNKNOWN, /* kept as `name` and `tail` */
    GUMP_PAGE,
    GUMP_GROUP,
    GUMP_ENDGROUP,
    GUMP_RESIZEPIC,
    GUMP_CHECKERTRANS,
    GUMP_BUTTON,
    GUMP_BUTTONTILEART,
    GUMP_CHECKBOX,
    GUMP_RADIO,
    GUMP_TEXT,
    GUMP_CROPPEDTEXT,
    GUMP_TILEPIC,
    GUMP_TILEPICHUE,
    GUMP_GUMPPIC,
    GUMP_GUMPPICTILED,
    GUMP_TEXTENTRY,
    GUMP_TEXTENTRYLIMITED,
    GUMP_HTMLGUMP,
    GUMP_XMFHTMLGUMP,
    GUMP_XMFHTMLGUMPCOLOR,
    GUMP_XMFHTMLTOK,
    GUMP_PICINPIC,
    GUMP_GUMPPICHUED,
    GUMP_GUMPPICPHUED,
    GUMP_TOOLTIP,
    GUMP_ITEMPROPERTY,
    GUMP_MASTERGUMP,
    GUMP_SCOPE,
    GUMP_DATABOX,
    GUMP_SPOILER,
    GUMP_SCISSOR,
    GUMP_SHADER,
    GUMP_BLENDING,
    GUMP_GLOBALCOLOR,
    GUMP_COLOREDPOLYGONE,
    GUMP_LINE,
    GUMP_HITBOX,
    GUMP_COMBOBOX,
    GUMP_SLIDER,
    GUMP_MINMAXBUTTONS,
    GUMP_ROOT, /* not an element: the gump itself, as the target of a select */
} GumpKind;

/* Set the members that the kind has; the others are ignored. Numbers run from -2^31 to 2^32-1.
 *
 *     (GumpElement){GUMP_TEXT, .serial = 4, .x = 20, .y = 15, .text = "Gold: 5"}
 */
typedef struct {
    GumpKind kind;
    uint32_t serial;  /* 1 to 2^31-1, unique within the kind; 0 if updates need not name it */
    const char *text; /* NULL is "" */
    const char *tail; /* words after the fields, such as "@cliloc@arguments@"; NULL is "" */
    const char *name; /* read only for GUMP_UNKNOWN */
    int64_t x, y, width, height, graphic, color;
    int64_t index; /* of a page or group */
    int64_t id;    /* what a control replies with; for mastergump, the gump id */
    int64_t up, down, action, to_page, state;
    int64_t tile_graphic, tile_color, tile_x, tile_y;
    int64_t limit, background, scrollbar, cliloc, item, sx, sy;
    int64_t open, on, alpha, rgba, x2, y2, value, min, max;
    int64_t color_selected, double_draw; /* only in updates */
} GumpElement;

/* The kind with this layout name, in any case, or GUMP_UNKNOWN. */
GumpKind gump_kind(const char *name);

/* The layout name; "" for GUMP_UNKNOWN. */
const char *gump_kind_name(GumpKind kind);

/* The number with this member name, such as "to_page", or NULL if the kind has none. */
int64_t *gump_element_field(GumpElement *element, const char *name);

/* ---- Gumps ---- */

typedef struct Gump Gump;

typedef struct {
    uint32_t serial, id;
    int32_t x, y;
    bool noclose, nodispose, nomove, noresize;
} GumpHeader;

/* These two return NULL when memory runs out. */
Gump *gump_new(GumpHeader header);
Gump *gump_copy(const Gump *gump);
void gump_free(Gump *gump);

/* Empties the gump but keeps its memory, so that drawing it again allocates nothing. */
void gump_reset(Gump *gump, GumpHeader header);

GumpHeader gump_header(const Gump *gump);
void gump_set_header(Gump *gump, GumpHeader header);

bool gump_add(Gump *gump, const GumpElement *element, GumpError *error);

/* Appends a layout such as "{ page 0 }{ text 5 5 0 0 }{ serial 1 }", and sets the flags in it. */
bool gump_add_layout(Gump *gump, const char *layout, const char *const *texts, size_t text_count,
                     GumpError *error);

size_t gump_count(const Gump *gump);

/* Returns false past the last element. Never leaves a string NULL. */
bool gump_get(const Gump *gump, size_t position, GumpElement *element);

/* Finds by serial, or a page or group by index. `element` may be NULL. */
bool gump_find(const Gump *gump, GumpKind kind, int64_t serial, GumpElement *element);

bool gump_equal(const Gump *a, const Gump *b);

/* Reads and canonically prints the .gump file format. */
Gump *gump_parse(const char *file, size_t size, GumpError *error);
bool gump_print(const Gump *gump, GumpBuffer *out, GumpError *error);

/* The packet that opens the gump: 0xDD if compressed, else 0xB0. */
bool gump_encode(const Gump *gump, bool compress, GumpBuffer *out, GumpError *error);

/* ---- Diffs ---- */

typedef enum {
    GUMP_PROFILE_ORION, /* only what Orion documents */
    GUMP_PROFILE_FULL,  /* everything that gump_apply does */
} GumpProfile;

typedef enum {
    GUMP_DIFF_FAILED, /* out of memory */
    GUMP_DIFF_SAME,   /* nothing to send */
    GUMP_DIFF_UPDATE, /* the update packet has been appended to `out` */
    GUMP_DIFF_RESEND, /* no update will do: close the gump and open the new one */
} GumpDiff;

/* `compress` applies only when it makes the packet smaller. */
GumpDiff gump_diff(const Gump *before, const Gump *after, GumpProfile profile, bool compress,
                   GumpBuffer *out, GumpError *error);

/* Gives a serial to each unmarked element that the profile can update: a button or switch takes
 * its id, and the others count up. For layouts written without updates in mind; call it on every
 * version of the gump, the first included. */
bool gump_mark(Gump *gump, GumpProfile profile, GumpError *error);

/* ---- Updates by hand ---- */

enum { GUMP_KEEP = -1 };

typedef struct {
    size_t count;
    GumpBuffer store; /* private: read with gump_update_next */
} GumpCommands;

typedef struct {
    uint32_t serial, id;
    int32_t x, y;                           /* 0 to 65534, or GUMP_KEEP */
    int32_t noclose, nomove, visible, page; /* 0 to 254, or GUMP_KEEP */
    GumpCommands removals, items;
} GumpUpdate;

/* An update that changes nothing yet. Assign its header fields directly. */
GumpUpdate gump_update(uint32_t serial, uint32_t id);
void gump_update_free(GumpUpdate *update);

/* For a page or group, `serial` is its index. */
bool gump_update_remove(GumpUpdate *update, GumpKind kind, int64_t serial, GumpError *error);
bool gump_update_clear(GumpUpdate *update, GumpKind kind, int64_t serial, GumpError *error);

/* Later adds go after this element and its contents or, with `front`, before its contents. */
bool gump_update_select(GumpUpdate *update, GumpKind kind, int64_t serial, bool front,
                        GumpError *error);
bool gump_update_add(GumpUpdate *update, const GumpElement *element, GumpError *error);

/* Sends only the members named in `fields`, such as "x y text". */
bool gump_update_change(GumpUpdate *update, const GumpElement *element, const char *fields,
                        GumpError *error);

/* Commands as they are sent: "page 2 clear"; "select gump front"; "text 4 - - - - - 1" with its
 * text. `text` is NULL unless the item's hasText is set. */
bool gump_update_removal(GumpUpdate *update, const char *line, GumpError *error);
bool gump_update_item(GumpUpdate *update, const char *line, const char *text, GumpError *error);

typedef enum { GUMP_REMOVE, GUMP_CLEAR, GUMP_SELECT, GUMP_SELECT_FRONT, GUMP_SET } GumpVerb;

typedef struct {
    GumpVerb verb;
    const char *line;    /* as sent */
    const char *text;    /* NULL if none follows */
    GumpElement element; /* the kind, serial or index, and the numbers given */
    uint64_t given, key; /* private */
    size_t next;         /* private */
} GumpCommand;

/* Steps through the removals, then the items. Start from a zeroed command. */
bool gump_update_next(const GumpUpdate *update, GumpCommand *command);

/* Whether the command sets the number with this member name. */
bool gump_command_gives(const GumpCommand *command, const char *field);

bool gump_apply(Gump *gump, const GumpUpdate *update, GumpError *error);
bool gump_encode_update(const GumpUpdate *update, bool compress, GumpBuffer *out, GumpError *error);

/* ---- Responses ---- */

typedef struct {
    uint16_t id;
    const char *text;
} GumpEntry;

typedef struct {
    uint32_t serial, id;
    uint32_t button; /* 0: dismissed */
    const uint32_t *switches;
    size_t switch_count;
    const GumpEntry *entries;
    size_t entry_count;
} GumpResponse;

/* Whether an honest client that was shown this gump could have sent the response. */
bool gump_check_response(const Gump *shown, const GumpResponse *response, GumpError *error);

bool gump_encode_response(const GumpResponse *response, GumpBuffer *out, GumpError *error);

/* ---- Other packets, and decoding ---- */

bool gump_encode_close(uint32_t id, uint32_t button, GumpBuffer *out, GumpError *error);

/* Asks whether the client is Orion, which answers with its version. */
bool gump_encode_probe(GumpBuffer *out, GumpError *error);
bool gump_encode_version(uint32_t version, GumpBuffer *out, GumpError *error);

typedef enum {
    GUMP_PACKET_NONE,
    GUMP_PACKET_OPEN,
    GUMP_PACKET_UPDATE,
    GUMP_PACKET_RESPONSE,
    GUMP_PACKET_CLOSE,
    GUMP_PACKET_PROBE,
    GUMP_PACKET_VERSION,
} GumpPacketType;

/* Only the member for its type is set. */
typedef struct {
    GumpPacketType type;
    Gump *gump; /* to keep it, take it and leave NULL */
    GumpUpdate update;
    GumpResponse response;
    struct {
        uint32_t id, button;
    } close;
    uint32_t version;
    size_t trailing;  /* bytes ignored after the counted contents */
    GumpBuffer store; /* private */
} GumpPacket;

/* Decodes exactly one packet. After a failure there is nothing to free. */
bool gump_decode(const void *bytes, size_t size, GumpPacket *packet, GumpError *error);
void gump_packet_free(GumpPacket *packet);

/* Describes a packet for people, one fact a line. */
bool gump_print_packet(const GumpPacket *packet, GumpBuffer *out, GumpError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
