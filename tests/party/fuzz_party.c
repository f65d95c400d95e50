/* Reads the input as a level, and then as a script of what sockets and the clock do. */
#include "hall.h"

static void greet(Socket *page, const PartyInvitation *invitation, const uint8_t *step)
{
    uint8_t hello[1 + PARTY_CODE_LENGTH + PARTY_TOKEN_BYTES] = {HELLO_OPEN + step[2] % 3};
    memcpy(hello + 1, invitation->code, PARTY_CODE_LENGTH);
    memcpy(hello + 1 + PARTY_CODE_LENGTH, invitation->token, PARTY_TOKEN_BYTES);
    size_t sizes[] = {1, 1 + PARTY_CODE_LENGTH, sizeof hello};
    party_receive(page->peer, hello, sizes[step[2] % 3], hall.now);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hall_open(NULL);
    hall.settings = (PartySettings){2, 20};
    Diagnostics diags = {0};
    party_levels_read(&hall.levels, "default.lvl", (const char *)data, size, &diags);
    diag_free(&diags);
    if (!hall.levels.by_players[0].given)
        use_level("abcdabcdabcdabcd\naaaa");

    for (const uint8_t *step = data; size >= 4; step += 4, size -= 4) {
        const char *address = step[0] & 8 ? "home" : "away";
        Socket *socket = hall.sockets.items[step[1] % hall.sockets.count];
        PartyInvitation invitation;
        switch (step[0] % 8) {
        case 0:
            pass(step[1] * step[2]);
            break;
        case 1:
            party_request(hall.party, address_named(address), step + 1, size - 1, hall.now);
            break;
        case 2:
            open_channel(address);
            break;
        case 3:
            if (party_invite(hall.party, 1 + step[3] % 2, 1 + step[1], hall.now, &invitation))
                greet(open_page(address), &invitation, step);
            break;
        case 4:
            if (socket->peer)
                leave(socket);
            break;
        default:
            if (socket->peer)
                party_receive(socket->peer, step + 2, size - 2, hall.now);
        }
    }
    return hall_close(NULL);
}
