### The German of ../en/mail-questions.ftl, which has the comments.

question-about-several = Soll das so ausgeführt werden?
answer-yes-label = Ja
answer-no-label = Nein
question-unless-stopped = Wenn Sie nicht widersprechen, werden wir für Sie { $action }.
question-about-one = Möchten Sie { $action }?
answer-yes-to-action = Ja, { $action }
question-one-of-several = Sie würden { $action }.
question-which = Was meinten Sie in Partie { $game } gegen { $opponent }?
question-choice = Antworten Sie mit „{ $number }“, wenn Sie { $action } möchten.
question-which-reading = Was meinten Sie?
question-choice-summary = Antworten Sie mit „{ $number }“, damit dies geschieht: { $summary }
answer-number-label = Nummer { $number }
answer-none-label = Nichts davon
answer-yes = ja
answer-no = nein
tag-about-to-be-played = Wird bald ausgeführt
tag-please-confirm = Bitte um Bestätigung
question-still-open = Unsere Frage ist noch offen
question-still-open-words = Diese Worte würden mitgeschickt:
question-how-to-stop = Wir tun das kurz nach { $time }; Bedenkzeit kostet Sie das nicht. Um es zu verhindern, antworten Sie mit „nein“. Soll der Zug sofort ausgeführt werden, antworten Sie mit „ja“.
question-stopped = Wir haben den Zug nicht ausgeführt und warten nun auf Ihre Nachricht.
question-last-chance = Wir haben den Zug nicht ausgeführt, aber für jeden anderen Zug ist Ihre Zeit abgelaufen.
question-need-number = Wir brauchen noch die Nummer, als Antwort auf diese Mail.
question-need-yes-or-no = Wir brauchen noch ein einfaches Ja oder Nein, als Antwort auf diese Mail.
question-waiting = Bis Sie antworten, wird nichts ausgeführt.
question-yes-or-no = Antworten Sie mit „ja“, damit es geschieht, oder mit „nein“, damit es unterbleibt. Bis dahin wird nichts ausgeführt.
question-free-until = Eine Antwort bis { $until } kostet Sie keine Bedenkzeit.

question-time-runs-out = { $is_past ->
    [yes] { $is_choice ->
        [yes] Ihre Zeit ist am { $deadline } abgelaufen. Jetzt kann nur noch eine Nummer als Antwort auf diese Frage die Partie retten, und sie muss bis { $until } bei uns sein.
       *[no] Ihre Zeit ist am { $deadline } abgelaufen. Jetzt kann nur noch ein „ja“ auf diese Frage die Partie retten, und es muss bis { $until } bei uns sein.
    }
   *[no] { $is_choice ->
        [yes] Ihre Zeit läuft am { $deadline } ab. Danach kann nur noch eine Nummer als Antwort auf diese Frage die Partie retten, und sie muss bis { $until } bei uns sein.
       *[no] Ihre Zeit läuft am { $deadline } ab. Danach kann nur noch ein „ja“ auf diese Frage die Partie retten, und es muss bis { $until } bei uns sein.
    }
}

tag-answer = Antwort
question-on-website = Oder antworten Sie auf der Website des Vereins
question-board-after = Das Brett sähe dann so aus.
question-ruled-out = Vielleicht meinten Sie einen anderen Wettbewerb, aber dort kann die Partie nicht zählen. { $reason }
question-declines-draw = Mit einem Zug lehnen Sie das Remis ab, das { $opponent } angeboten hat.
question-message = Ihre Nachricht an { $opponent } wäre:
question-conditions = Die Eventualzüge wären:
question-words-with-move = Diese Worte gehen mit dem Zug an { $opponent }:
question-words-with-move-unnamed = Diese Worte gehen mit dem Zug an Ihren Gegner:
doubt-unread = Wir fragen nach, weil Ihre Mail von einem Programm gelesen wird, das diese Worte nicht verstanden hat:
doubt-also-unread = Nicht alle diese Worte wurden verstanden. Ein Ja bewirkt nur das, was oben steht.
doubt-no-key = Wir fragen nach, weil die Mail keine Antwort auf eine von uns war und jeder Ihre Adresse als Absender angeben kann. Wenn sie nicht von Ihnen stammt, tun Sie nichts. Die Worte waren:
doubt-other-game = Wir fragen nach, weil Sie auf eine Mail geantwortet haben, in der es um etwas anderes ging. Die Worte waren:
doubt-old-mail = Wir fragen nach, weil Sie auf eine ältere Mail geantwortet haben und sich die Stellung seitdem geändert hat. Die Worte waren:
doubt-unclear = Wir fragen nach, weil wir nicht sicher sind, ob Sie das so gemeint haben. Die Worte waren:
doubt-from-today = Wir fragen nach, weil Urlaub nicht in der Vergangenheit beginnen kann (Regel V2). Er kann ab heute gelten. Die Worte waren:
doubt-organiser = Bevor wir Befehle der Turnierleitung ausführen, fragen wir immer nach. Von dem, was oben steht, ist noch nichts geschehen. Die Worte waren:
question-passed-on = Ihre Mail ist auch an die Turnierleitung gegangen, damit ein Mensch sie liest. Wenn die Daten nicht stimmen, antworten Sie mit anderen, zum Beispiel „Urlaub 3. Mai bis 17. Mai“. Ihre Worte waren:
doubt-preference = Wir fragen nach, weil Sie jeden Zug bestätigen möchten. Die Worte waren:
advice-delete-footer = Wenn Ihr Mailprogramm diese Worte anfügt, löschen Sie sie bitte aus Ihrer Antwort.
advice-footer-learnt = Wenn es eine Signatur oder Fußzeile ist, erkennen wir sie beim nächsten Mal.
advice-passed-on = Wenn Sie Nein sagen oder nicht innerhalb von zwei Tagen antworten, bekommt die Turnierleitung Ihre Mail zu lesen.
advice-say = Um { $opponent } eine Nachricht zu schicken, beginnen Sie sie mit „sag“.
advice-say-unnamed = Um Ihrem Gegner eine Nachricht zu schicken, beginnen Sie sie mit „sag“.
advice-chat = Wenn Sie gern Briefe schreiben, antworten Sie mit „Chat an“: Dann wird dieser Zug ausgeführt und der Text weitergeleitet, und spätere Züge werden nach einer Stunde ausgeführt, ohne dass Sie antworten müssen.
question-which-competition = Zu welchem Turnier gehört diese Partie?
question-choice-competition = Antworten Sie mit „{ $number }“ (für { $competition }), wenn Sie { $action } möchten.
question-choice-competition-summary = Antworten Sie mit „{ $number }“ (für { $competition }), damit dies geschieht: { $summary }
doubt-shortest-leave = Ein Urlaub dauert mindestens { $days } Tage am Stück (Regel V2), deshalb bieten wir so viele an.
