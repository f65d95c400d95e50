/* origin.h - how people find the party game: its address, and QR codes. */
#pragma once
#include "net/net.h"

/* Appends this machine's address as others reach it, in a URL's form. False, appending nothing,
 * if they cannot: the server listens on loopback, or there is no network. */
bool party_host(const Net *net, Buffer *out);

/* Appends such as "http://192.168.1.20:2020", with loopback as the last resort; or `url`, the
 * setting web.url, if that is not NULL. */
void party_origin(const Net *net, const char *url, Buffer *out);

/* Appends a line of 0s and 1s for each row of modules. False if the text is empty or too long. */
bool party_qr_rows(const char *text, Buffer *out);
