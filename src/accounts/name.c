/* name.c - the names that a new account or character may have. */
#include "accounts/login.h"
#include "base/styled.h"
#include "base/text.h"
#include "world/census.h"
#include "world/path.h"

#include <utf8proc.h>

enum { MIN_NAME = 2, MAX_NAME = 24, MAX_MARKS = 3, MAX_NAME_BYTES = 400 };

/* A bit for each of the three scripts whose letters pass for each other. */
static unsigned lookalike_script(int32_t letter)
{
    enum { LATIN = 1, GREEK = 2, CYRILLIC = 4 };
    static const struct {
        int32_t first, last;
        unsigned script;
    } blocks[] = {
        {0x0041, 0x02AF, LATIN},    {0x0370, 0x03FF, GREEK}, {0x0400, 0x052F, CYRILLIC},
        {0x1C80, 0x1C8F, CYRILLIC}, {0x1D00, 0x1D25, LATIN}, {0x1D26, 0x1D2A, GREEK},
        {0x1D2B, 0x1D2B, CYRILLIC}, {0x1D6B, 0x1D9A, LATIN}, {0x1E00, 0x1EFF, LATIN},
        {0x1F00, 0x1FFF, GREEK},    {0x2C60, 0x2C7F, LATIN}, {0xA640, 0xA69F, CYRILLIC},
        {0xA720, 0xA7FF, LATIN},    {0xAB30, 0xAB6F, LATIN},
    };
    for (size_t i = 0; i < COUNT(blocks); i++)
        if (letter >= blocks[i].first && letter <= blocks[i].last)
            return blocks[i].script;
    return 0;
}

static const char *check_letters(const char *name)
{
    int letters = 0, marks = 0;
    unsigned scripts = 0;
    for (size_t left = strlen(name), used; left; name += used, left -= used) {
        int32_t character;
        used = text_decode(name, left, &character);
        const utf8proc_property_t *property = utf8proc_get_property(character);
        int category = property->category;
        bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        marks = is_mark ? marks + 1 : 0;
        if (property->ignorable || !(is_letter || (is_mark && letters && marks <= MAX_MARKS)))
            return "name.letters_only";
        letters += is_letter;
        scripts |= lookalike_script(character);
    }
    if (letters < MIN_NAME || letters > MAX_NAME)
        return "name.length";
    return scripts & (scripts - 1) ? "name.mixed" : NULL;
}

/* Folded and without accents, which do not make a word another. The caller frees it. */
static char *bare(const char *text)
{
    utf8proc_uint8_t *out = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &out,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                     UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    return out ? (char *)out : memory_string("");
}

static bool is_reserved(const char *word)
{
    return direction_rank(word) != DIRECTION_OTHER ||
           text_lists("new create connect help quit screenreader invitation"
                      " all me self here region the to from in on off at with of and my your"
                      " you it someone somebody something nobody everyone everybody anyone",
                      word);
}

static bool names_the_world(const Game *game, const char *word)
{
    char *world = bare(game->settings->name);
    bool is_same = !strcmp(world, word);
    free(world);
    return is_same;
}

static bool passes_for_staff(const Game *game, const char *word)
{
    static const char *const titles[] = {"admin",         "admln",     "adrnin",
                                         "administrator", "moderator", "sysop"};
    for (size_t i = 0; i < COUNT(titles); i++)
        if (text_starts_with(word, titles[i]) || text_ends_with(word, titles[i]))
            return true;
    return names_the_world(game, word) ||
           text_lists("mod mods builder builders staff gm gamemaster owner operator official"
                      " support system server mudlark announcement",
                      word);
}

/* Notes the word that a name hangs on: "rat" of "a grey rat", "king" of "the king of the rats" and
 * "bram" of "Bram the baker". */
static void note_word(Game *game, const char *styled)
{
    static const char *const tails[] = {" of ", " the ", ","};
    Buffer plain = {0};
    styled_plain(&plain, styled);
    char *words = bare(buffer_text(&plain));
    for (size_t i = 0; i < COUNT(tails); i++) {
        char *tail = strstr(words, tails[i]);
        if (tail)
            *tail = '\0';
    }
    const char *last = strrchr(words, ' ');
    map_put(&accounts_of(game)->npc_words, text_hash(last ? last + 1 : words), game);
    free(words);
    buffer_free(&plain);
}

/* The words are gathered once after each load, since that means a look at every template. */
static bool names_an_npc(Game *game, const char *word)
{
    if (!accounts_of(game)->knows_npc_words) {
        EACH (each, *census_roll(game->world, KIND_CHARACTER_TEMPLATE)) {
            const Entity *template = *each;
            if (entity_is_dormant(template))
                continue;
            note_word(game, entity_name(template));
            EACH (pair, *as_table(entity_field(template, FIELD_KEYWORDS)))
                if (as_text(pair->value))
                    note_word(game, as_text(pair->value));
        }
    }
    accounts_of(game)->knows_npc_words = true;
    return map_get(&accounts_of(game)->npc_words, text_hash(word));
}

static const char *check_meaning(Game *game, Level level, const char *name)
{
    char *word = bare(name);
    const char *noun = text_starts_with(word, "the") ? word + strlen("the") : word;
    const char *fault = is_reserved(word)                                       ? "name.reserved"
                        : level == LEVEL_PLAYER && passes_for_staff(game, word) ? "name.staff"
                        : names_an_npc(game, word) || names_an_npc(game, noun)  ? "name.npc"
                                                                                : NULL;
    free(word);
    return fault;
}

/* In many fonts "BiII", with capitals, cannot be told from "Bill". */
static bool mimics_another(const Game *game, const Entity *account, const char *name)
{
    char *seen = memory_string(name);
    for (char *letter = seen + 1; (letter = strchr(letter, 'I'));)
        *letter = 'l';
    bool is_taken = account_name_is_taken(game->world, account, seen);
    free(seen);
    return is_taken;
}

const char *name_check(Game *game, const Entity *account, Level level, const char *typed,
                       Buffer *name)
{
    if (strlen(typed) > MAX_NAME_BYTES)
        return "name.length";
    char *normal = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)typed);
    if (!normal)
        return "name.letters_only";
    size_t start = name->length;
    buffer_add_text(name, normal);
    text_capitalise(name, start);
    free(normal);

    const char *shown = name->data + start, *fault = check_letters(shown);
    if (fault)
        return fault;
    if (account_name_is_taken(game->world, account, shown))
        return "name.taken";
    /* An account may be older than the NPC, or than the rule, that its name would offend. */
    if (account && account_find(game->world, shown) == account)
        return NULL;
    return mimics_another(game, account, shown) ? "name.mimics" : check_meaning(game, level, shown);
}

const char *name_choose(Session *session, const char *typed)
{
    Buffer name = {0};
    const char *fault =
        name_check(session->game, session->account, account_level(session->account), typed, &name);
    free(login_of(session)->name);
    login_of(session)->name = buffer_take(&name);
    return fault;
}
