/* socket.h - telnet's sockets: reading, and writing through compression and TLS. */
#pragma once
#include "net/listener.h"

Accepted socket_accept_plain, socket_accept_tls;
