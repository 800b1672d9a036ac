### The German of ../en/actions.ftl, which has the comments.

action-play = { $moves } spielen

action-give-time = { $is_own ->
    [yes] { $days ->
        [one] Ihrem Gegner { $days } Tag mehr geben
       *[other] Ihrem Gegner { $days } Tage mehr geben
    }
   *[no] { $days ->
        [one] dem Gegner { $days } Tag mehr geben
       *[other] dem Gegner { $days } Tage mehr geben
    }
}

action-offer-draw = ein Remis anbieten
action-accept-draw = das Remis annehmen
action-decline-draw = das Remis ablehnen
action-claim-draw = ein Remis reklamieren
action-ask-take-back = um die Rücknahme von { $last } bitten
action-allow-take-back = die Rücknahme von { $last } erlauben
action-refuse-take-back = die Rücknahme von { $last } ablehnen
action-resign = aufgeben
action-still-thinking = „Ich überlege noch“ ausrichten lassen

action-say = { $is_own ->
    [yes] Ihre Nachricht senden
   *[no] die Nachricht senden
}

action-drop-conditions = { $is_own ->
    [yes] Ihre Eventualzüge löschen
   *[no] die Eventualzüge löschen
}

action-leave-conditions = die unten genannten Eventualzüge hinterlegen
action-in-game = in Partie { $game } (gegen { $opponent }) { $actions }

action-book-leave = { $days ->
    [one] Urlaub am { $dates } ({ $days } Tag) nehmen
   *[other] Urlaub von { $dates } ({ $days } Tage) nehmen
}

action-cancel-leave = { $is_own ->
    [yes] Ihren Urlaub von { $dates } stornieren
   *[no] den Urlaub von { $dates } stornieren
}

action-end-leave = { $is_own ->
    [yes] Ihren Urlaub jetzt beenden
   *[no] den Urlaub jetzt beenden
}

action-invite = { $is_unrated ->
    [yes] { $opponent } zu einer ungewerteten Partie einladen (Bedenkzeit: { $rate })
   *[no] { $opponent } zu einer Partie einladen (Bedenkzeit: { $rate })
}

action-answer-invitation = { $accept ->
    [yes] die Einladung von { $name } annehmen
   *[no] die Einladung von { $name } ablehnen
}

action-renew-password = { $is_own ->
    [yes] das Passwort für Ihr Schachprogramm erneuern
   *[no] das Passwort für das Schachprogramm erneuern
}

action-renew-calendar = { $is_own ->
    [yes] die Adresse Ihres Kalenders erneuern
   *[no] die Adresse des Kalenders erneuern
}

action-get-mail = die angeforderte Mail erhalten

action-say-to = { $is_own ->
    [yes] Ihre Worte an { $name } senden
   *[no] die Worte an { $name } senden
}

action-think-in-all = { $is_own ->
    [yes] in allen Partien, in denen Sie am Zug sind, „Ich überlege noch“ ausrichten lassen
   *[no] in allen Partien, in denen das Mitglied am Zug ist, „Ich überlege noch“ ausrichten lassen
}

action-for-member = im Namen von { $name } { $action }

action-set-letters = { $letters ->
    [german] die deutschen Figurenbuchstaben verwenden
    [french] die französischen Figurenbuchstaben verwenden
    [spanish] die spanischen Figurenbuchstaben verwenden
    [dutch] die niederländischen Figurenbuchstaben verwenden
   *[english] die englischen Figurenbuchstaben verwenden
}

action-set-zone = Uhrzeiten in der Zeitzone { $zone } sehen
action-set-club-zone = Uhrzeiten in der Zeitzone des Vereins sehen
action-chat-on = einen Zug mit Begleittext nach einer Stunde ausführen und den Text weiterleiten lassen
action-chat-off = bei einem Zug mit Begleittext erst gefragt werden
action-confirm-on = jeden Zug vor der Ausführung bestätigen

action-confirm-off = { $is_own ->
    [yes] Ihre Züge ohne Bestätigung ausführen lassen
   *[no] die Züge ohne Bestätigung ausführen lassen
}

action-daily-on = eine Mail am Tag statt einer zu jedem Zug erhalten
action-daily-off = zu jedem Zug eine Mail erhalten

action-receipts-on = { $is_own ->
    [yes] für jeden Ihrer Züge eine Quittung erhalten
   *[no] für jeden eigenen Zug eine Quittung erhalten
}

action-receipts-off = { $is_own ->
    [yes] die Quittungen für Ihre Züge abbestellen
   *[no] die Quittungen für die eigenen Züge abbestellen
}

action-plain-on = Mails nur als reinen Text erhalten

action-move-mails = { $is_on ->
    [yes] zu jedem Zug eine Mail erhalten
   *[no] nur bei knapper Zeit eine Mail zu einem Zug erhalten
}

action-share-address = { $is_on ->
    [yes] den Gegnern die E-Mail-Adresse zeigen
   *[no] die E-Mail-Adresse vor den Gegnern verbergen
}

action-share-phone = { $is_on ->
    [yes] den Gegnern die Telefonnummer zeigen
   *[no] die Telefonnummer vor den Gegnern verbergen
}

action-set-phone = dem Verein die Telefonnummer { $phone } mitteilen
action-remove-phone = die Telefonnummer löschen lassen
action-plain-off = Mails mit Bildern erhalten
action-enter-ladder = der Rangliste beitreten

action-leave-ladder = { $is_own ->
    [yes] die Rangliste verlassen und auf Ihren Platz verzichten
   *[no] die Rangliste verlassen und auf den Platz verzichten
}

action-pause-ladder = in der Rangliste pausieren
action-resume-ladder = in der Rangliste wieder mitspielen
action-challenge = { $opponent } in der Rangliste fordern

action-withdraw-challenge = { $is_own ->
    [yes] Ihre Partie gegen { $opponent } absagen
   *[no] die Partie gegen { $opponent } absagen
}

action-enter = die Anmeldung für { $competitions } abgeben
action-withdraw = vom Turnier „{ $competition }“ zurücktreten
action-report = das Ergebnis „{ $summary }“ melden
action-digest-on = den Wochenbrief erhalten
action-digest-off = den Wochenbrief abbestellen

action-confirm-result = { $outcome ->
    [win] den Sieg von { $first } gegen { $second } bestätigen
    [draw] das Remis zwischen { $first } und { $second } bestätigen
   *[forfeit] bestätigen, dass { $second } eine Forderung von { $first } abgelehnt hat
}

action-dispute-result = { $outcome ->
    [win] den Sieg von { $first } gegen { $second } bestreiten
    [draw] das Remis zwischen { $first } und { $second } bestreiten
   *[forfeit] bestreiten, dass { $second } eine Forderung von { $first } abgelehnt hat
}
