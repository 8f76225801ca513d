## The link, its QR code and the offline file

share-link = link
    .copy = Copy link
share-copied = Copied.
share-local-file = This page is a file on your computer, so its link is no use to another person. Send the file, or host it.
share-loopback = Only this computer can open this address, so the link is no use to another person. Start Queenstep with --host and open the address that it prints, or host the page.
share-qr = QR code
    .too-long = This link has { $length } characters, too many for a QR code.
share-offline = Offline file
share-zip =
    { $isBusy ->
       *[no] Offline, with languages
        [yes] Fetching…
    }
    .what = A zip of the page and the files that run Python, C and C++. Unpack it, and open queenstep.html.
    .partial = This site does not give out { $name }, so the zip cannot run the languages that need it.
    .missing = This site does not give out { $name }, so the zip was not made. The offline file still works, but cannot run Python, C or C++.

## Embeds

share-embed = Embed
share-html = HTML
    .copy = Copy HTML
embed-title = { name }: { $title }
embed-loop = Loop over steps (optional)
embed-bad-loop =
    { $last ->
        [none] A loop is a step and a later one, such as 4-9.
       *[other] A loop is a step and a later one, such as 4-9, up to { NUMBER($last, useGrouping: 0) }.
    }
