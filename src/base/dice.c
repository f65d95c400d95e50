#include "dice.h"

#include "base/text.h"

enum { MAX_NUMBER = 1000000000 };

typedef struct {
    Random *random; /* or NULL, only to count */
    int64_t dice, total;
} Roll;

/* Returns -1 if there is none, or it is too large. */
static int64_t read_number(const char **text)
{
    if (**text < '0' || **text > '9')
        return -1;
    char *end;
    long long number = strtoll(*text, &end, 10);
    *text = end;
    return number <= MAX_NUMBER ? number : -1;
}

/* "3", "d6" or "2d6". Returns -1 for anything else. */
static int64_t roll_term(Roll *roll, const char **text)
{
    int64_t count = **text == 'd' || **text == 'D' ? 1 : read_number(text);
    if (count < 0 || (**text != 'd' && **text != 'D'))
        return count;
    ++*text;
    int64_t sides = read_number(text), sum = count;
    if (sides < 1 || count > MAX_DICE)
        return -1;
    roll->dice += count;
    while (roll->random && count--)
        sum += (int64_t)random_below(roll->random, sides);
    return sum;
}

static bool roll_terms(Roll *roll, const char *text)
{
    text = text_skip(text);
    for (bool is_first = true; is_first || *text; is_first = false) {
        bool is_negative = *text == '-', has_sign = is_negative || *text == '+';
        text = text_skip(text + has_sign);
        int64_t term = has_sign || is_first ? roll_term(roll, &text) : -1;
        if (term < 0)
            return false;
        roll->total += is_negative ? -term : term;
        text = text_skip(text);
    }
    return true;
}

int64_t dice_count(const char *text)
{
    Roll roll = {0};
    return roll_terms(&roll, text) ? roll.dice : -1;
}

int64_t dice_roll(const char *text, Random *random)
{
    Roll roll = {random};
    roll_terms(&roll, text);
    return roll.total;
}
