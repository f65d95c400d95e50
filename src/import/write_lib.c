/* write_lib.c - the old game's socials, combat messages, help, greeting and news. */
#include "scanner.h"

#include "base/styled.h"
#include "base/text.h"
#include "import/prose.h"
#include "import/vocabulary.h"
#include "import/writer.h"

#include <ctype.h>

enum { FIRST_SKILL = 131, FIRST_ATTACK = 300, SUFFERING = 399, LOWEST_IMMORTAL = 31 };
enum { SOCIAL_LINES = 8, BLOW_LINES = 12, MAX_TOPIC_BYTES = 40 };

static Scanner open_lib_file(Circle *circle, const LibFile *file)
{
    return scanner_open(circle, file->path, &(Buffer){(char *)file->text, strlen(file->text)});
}

static const LibFile *find_lib_file(const Circle *circle, LibKind kind, const char *name)
{
    EACH (file, circle->lib)
        if (file->kind == kind && (!name || !strcmp(file->name, name)))
            return file;
    return NULL;
}

/* `line` is the first that was not used. */
static void check_end(Scanner *scanner, const char *line, const char *expected)
{
    bool is_early = line && *line != '$';
    scanner->circle->files.found++;
    scanner->circle->files.lost += is_early;
    if (is_early)
        WARN(scanner, "the rest of the file is left out: expected %s", expected);
}

/* NULL at the end. */
static const char *raw_line(Scanner *scanner)
{
    return scanner->next < scanner->lines.count ? scanner->lines.items[scanner->next++] : NULL;
}

/* Puts a line in which $n, $N and the like stand for those who act. "#" is no line. */
static void put_act(Writer *writer, const char *key, const char *line)
{
    static const char codes[] = "nNeEmMsSpo";
    static const char *const names[] = {"who",      "target",      "who.they",  "target.they",
                                        "who.them", "target.them", "who.their", "target.their",
                                        "weapon",   "weapon"};
    if (!line || *line == '#')
        return;
    Buffer markup = {0}, out = {0};
    prose_line(&markup, line, writer->circle->colour_markers);
    for (const char *at = markup.data; *at; at++) {
        const char *code = *at == '$' && at[1] ? strchr(codes, at[1]) : NULL;
        if (!code) {
            bool is_escape = *at == '$' && at[1];
            at += is_escape;
            if (!is_escape || !isalpha((unsigned char)*at)) /* no code */
                buffer_add_byte(&out, *at);
            continue;
        }
        const char *name = names[code - codes];
        bool is_reflexive = tolower(*code) == 'm' && text_starts_with(at + 2, "self");
        buffer_printf(&out, "{%c%s%s}", at == markup.data ? toupper(*name) : *name, name + 1,
                      is_reflexive ? "self" : "");
        at += is_reflexive ? strlen("mself")
                           : 1 + !!isdigit((unsigned char)at[2]); /* a Russian case */
    }
    if (out.length)
        put_text(writer, key, out.data);
    buffer_free(&markup);
    buffer_free(&out);
}

static void put_acts(Writer *writer, const char *key, const char *keys, const char *const *lines,
                     int count)
{
    put_open(writer, key, BLOCK_MAP);
    for (int i = 0; i < count; i++)
        put_act(writer, word_at(keys, i).text, lines[i]);
    put_close(writer);
}

/* In CircleMUD's form, one that takes no target ends at its third line. tbaMUD's starts with ~,
 * and has five more lines, for parts of the body and objects. */
static bool put_social(Writer *writer, Scanner *scanner, const char *heading, Map *taken)
{
    bool is_long = *heading == '~';
    Fields fields = fields_of(heading + is_long);
    if (fields.count < 3 || !field_number(fields.at[1 + is_long], NULL))
        return false;
    const char *lines[SOCIAL_LINES + 5] = {0};
    for (size_t i = 0; i < (is_long ? COUNT(lines) : SOCIAL_LINES); i++)
        if (!(lines[i] = raw_line(scanner)) || (i == 2 && !is_long && *lines[i] == '#'))
            break;
    Buffer name = {0};
    text_fold(&name, fields.at[0], strcspn(fields.at[0], " \t"));
    if (!name.length || name.length > MAX_TOPIC_BYTES || map_get(taken, text_hash(name.data))) {
        WARN(scanner, "the social \"%.40s\" is left out: its name is too long or taken",
             buffer_text(&name));
    } else {
        map_put(taken, text_hash(name.data), taken);
        size_t before = writer->values;
        put_open(writer, name.data, BLOCK_MAP);
        put_act(writer, "you", lines[0]);
        put_act(writer, "others", lines[1]);
        put_acts(writer, "at", "you others target missing", lines + 2, 4);
        put_acts(writer, "at_self", "you others", lines + 6, 2);
        put_close(writer);
        writer->circle->socials += writer->values > before;
    }
    buffer_free(&name);
    return true;
}

static void put_socials(Writer *writer)
{
    Scanner scanner =
        open_lib_file(writer->circle, find_lib_file(writer->circle, TEXT_SOCIALS, NULL));
    Map taken = {0};
    map_put(&taken, text_hash("ignore"), &taken); /* players need that command for their peace */
    const char *line;
    while ((line = scan_line(&scanner)) && *line != '$' &&
           put_social(writer, &scanner, line, &taken))
        continue;
    check_end(&scanner, line, "a social's name and two numbers");
    map_free(&taken);
    scanner_close(&scanner);
}

static Label attack_name(int number)
{
    static const char skills[] =
        "backstab bash hide kick pick_lock whirlwind rescue sneak steal track bandage";
    return number == SUFFERING      ? (Label){"suffering"}
           : number >= FIRST_ATTACK ? word_at(attack_words, number - FIRST_ATTACK)
           : number >= FIRST_SKILL  ? word_at(skills, number - FIRST_SKILL)
                                    : word_at(spell_words, number);
}

static void put_blows(Writer *writer)
{
    Scanner scanner =
        open_lib_file(writer->circle, find_lib_file(writer->circle, TEXT_BLOWS, NULL));
    put_open(writer, "sets", BLOCK_LIST);
    const char *line;
    for (int number; (line = scan_line(&scanner)) && line_is(line, 'M') &&
                     SCAN_NUMBERS(&scanner, "the attack's number", 1, &number);) {
        const char *lines[BLOW_LINES];
        for (int i = 0; i < BLOW_LINES; i++)
            lines[i] = raw_line(&scanner);
        put_open(writer, NULL, BLOCK_MAP);
        put_text(writer, "attack", attack_name(number).text);
        for (size_t i = 0; i < 4; i++)
            put_acts(writer, word_at("death miss hit god", (int)i).text, "you target others",
                     lines + 3 * i, 3);
        put_close(writer);
        writer->circle->blows++;
    }
    check_end(&scanner, line, "M and a number");
    put_close(writer);
    scanner_close(&scanner);
}

/* These were laid out by hand, so they keep their lines. */
static Buffer page_of(const Circle *circle, const char *text, size_t length)
{
    Buffer styled = {0}, page = {0};
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    while (length && *text == '\n')
        text++, length--;
    char *copy = memory_printf("%.*s", (int)length, text);
    colours_convert(&styled, copy, circle->colour_markers);
    buffer_add_text(&page, "");
    styled_to_markup(&page, buffer_text(&styled));
    buffer_free(&styled);
    free(copy);
    return page;
}

typedef struct {
    const char *name, *keywords;
    int level;
} Topic;

typedef ARRAY(Topic) Topics;

/* A file name from its first keyword. */
static const char *name_topic(Circle *circle, const char *keywords, Map *taken)
{
    Buffer name = {0};
    for (const char *at = keywords; *at && name.length < MAX_TOPIC_BYTES; at++) {
        if (*at == ' ' && name.length)
            break;
        if (isalnum((unsigned char)*at) || (name.length && strchr("-_", *at)))
            buffer_add_byte(&name, *at);
    }
    if (!name.length)
        buffer_add_text(&name, "topic");
    if (map_get(taken, text_hash(name.data)))
        buffer_printf(&name, ".%zu", circle->topics);
    map_put(taken, text_hash(name.data), taken);
    return circle_keep(circle, buffer_take(&name));
}

/* An entry is a line of keywords, its text, and # with the level that may read it. */
static void add_help(Circle *circle, const LibFile *file, Map *taken, Topics *topics,
                     WorldFiles *files)
{
    Scanner scanner = open_lib_file(circle, file);
    for (const char *heading, *line; (heading = scan_line(&scanner)) && *heading != '$';) {
        Buffer text = {0}, keywords = {0};
        Topic topic = {0};
        while ((line = raw_line(&scanner)) && *line != '#') {
            size_t length = strlen(line);
            /* tbaMUD's own file has one whose # ends a line of text. */
            bool is_last = text_ends_with(line, " #0");
            buffer_printf(&text, "%.*s\n", (int)length - 3 * is_last, line);
            if (is_last)
                break;
        }
        if (line && *line == '#')
            field_number(line + 1, &topic.level);
        prose_words(&keywords, heading, "");
        topic.keywords = circle_keep(circle, buffer_take(&keywords));
        topic.name = name_topic(circle, topic.keywords, taken);
        ARRAY_PUSH(*topics) = topic;
        ARRAY_PUSH(*files) = (WorldFile){memory_printf("help/%s.txt", topic.name),
                                         page_of(circle, buffer_text(&text), text.length)};
        circle->topics++;
        buffer_free(&text);
    }
    scanner_close(&scanner);
}

/* Keywords are words, or phrases in quotes. */
static void put_topic(Writer *writer, const Topic *topic)
{
    Buffer word = {0};
    put_open(writer, topic->name, INLINE_MAP);
    put_open(writer, "keywords", INLINE_LIST);
    for (const char *rest = topic->keywords; *(rest = text_skip(rest));) {
        bool is_phrase = *rest == '"';
        size_t length = strcspn(rest += is_phrase, is_phrase ? "\"" : " ");
        buffer_truncate(&word, 0);
        buffer_add(&word, rest, length);
        if (length)
            put_line(writer, NULL, word.data);
        rest += length + !!rest[length];
    }
    put_close(writer);
    if (topic->level >= LOWEST_IMMORTAL)
        put_text(writer, "level", "builder");
    put_close(writer);
    buffer_free(&word);
}

static void write_help(Circle *circle, WorldFiles *files)
{
    Map taken = {0};
    Topics topics = {0};
    EACH (file, circle->lib)
        if (file->kind == TEXT_HELP)
            add_help(circle, file, &taken, &topics, files);
    if (topics.count) {
        Writer writer;
        writer_begin(&writer, circle);
        EACH (topic, topics)
            put_topic(&writer, topic);
        ARRAY_PUSH(*files) = (WorldFile){memory_string("data/topics.yaml"), writer_end(&writer)};
    }
    map_free(&taken);
    ARRAY_FREE(topics);
}

/* The old one ends by asking for a name, which the server does itself. */
static void put_greeting(Writer *writer)
{
    const char *text = find_lib_file(writer->circle, TEXT_PAGE, "greetings")->text;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    if (length && strchr("?:", text[length - 1]))
        while (length && text[length - 1] != '\n')
            length--;
    Buffer page = page_of(writer->circle, text, length);
    char *greeting = memory_printf("{nowrap}%s", page.data);
    put_block(writer, "text", greeting);
    free(greeting);
    buffer_free(&page);
}

void write_lib(Circle *circle, WorldFiles *files)
{
    EACH (file, circle->lib) {
        if (file->kind == TEXT_SOCIALS) {
            add_yaml(circle, files, "data/socials.yaml", put_socials);
            if (!circle->socials) { /* stock's are better than none */
                WorldFile *last = &files->items[--files->count];
                free(last->path);
                buffer_free(&last->text);
            }
        } else if (file->kind == TEXT_BLOWS) {
            add_yaml(circle, files, "data/combat_messages.yaml", put_blows);
        } else if (file->kind == TEXT_PAGE && !strcmp(file->name, "greetings")) {
            add_yaml(circle, files, "data/greeting.yaml", put_greeting);
        } else if (file->kind == TEXT_PAGE && *text_skip(file->text)) {
            /* The message of the day is what players read as they log in. */
            char *path = strcmp(file->name, "motd") ? memory_printf("help/page.%s.txt", file->name)
                                                    : memory_string("news.txt");
            ARRAY_PUSH(*files) = (WorldFile){path, page_of(circle, file->text, strlen(file->text))};
        }
    }
    write_help(circle, files);
}
