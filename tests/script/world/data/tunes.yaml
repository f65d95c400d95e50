reel: {beats: 4, title: "{red}Reel{/}"}
