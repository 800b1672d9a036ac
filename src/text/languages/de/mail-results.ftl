### The German of ../en/mail-results.ftl, which has the comments.

reply-won = { $competition ->
    [ladder] Ich habe in der Rangliste gegen { $opponent } gewonnen
    [cup] Ich habe im Pokal gegen { $opponent } gewonnen
    [championship] Ich habe in der Meisterschaft gegen { $opponent } gewonnen
   *[unnamed] Ich habe gegen { $opponent } gewonnen
}

reply-won-meaning = meldet Ihren Sieg

reply-lost = { $competition ->
    [ladder] Ich habe in der Rangliste gegen { $opponent } verloren
    [cup] Ich habe im Pokal gegen { $opponent } verloren
    [championship] Ich habe in der Meisterschaft gegen { $opponent } verloren
   *[unnamed] Ich habe gegen { $opponent } verloren
}

reply-lost-meaning = meldet Ihre Niederlage

reply-drew = { $competition ->
    [ladder] Ich habe in der Rangliste gegen { $opponent } remis gespielt
    [cup] Ich habe im Pokal gegen { $opponent } remis gespielt
    [championship] Ich habe in der Meisterschaft gegen { $opponent } remis gespielt
   *[unnamed] Ich habe gegen { $opponent } remis gespielt
}

reply-drew-meaning = meldet ein Remis
result-subject = { $competition }: die Partie zwischen { $first } und { $second }

result-report = { $outcome ->
    [win] Gemeldet wurde, dass { $first } gegen { $second } gewonnen hat.
    [draw] Gemeldet wurde, dass { $first } gegen { $second } remis gespielt hat.
   *[forfeit] Gemeldet wurde, dass { $second } eine Forderung von { $first } abgelehnt hat.
}

result-number = Das ist Ergebnis { $number } ({ $competition }) vom { $date }.
result-forfeit = Wer im Verein ablehnt, hat in der Rangliste verloren; für die Wertungszahl zählt das nicht (Regel L4).
organisers-reason = Die Begründung der Turnierleitung:
result-rung = Sie stehen auf Platz { $rung }
result-reported = Vielen Dank. Wir haben { $opponent } um Bestätigung gebeten.

result-to-confirm = { $outcome ->
    [win] Stimmt es, dass { $first } gegen { $second } gewonnen hat?
    [draw] Stimmt es, dass { $first } gegen { $second } remis gespielt hat?
   *[forfeit] Stimmt es, dass { $second } eine Forderung von { $first } abgelehnt hat?
}

result-counted = { $outcome ->
    [win] Eingetragen: { $first } hat gegen { $second } gewonnen.
    [draw] Eingetragen: { $first } hat gegen { $second } remis gespielt.
   *[forfeit] Eingetragen: { $second } hat eine Forderung von { $first } abgelehnt.
}

result-corrected = { $outcome ->
    [win] Berichtigt: { $first } hat gegen { $second } gewonnen.
    [draw] Berichtigt: { $first } hat gegen { $second } remis gespielt.
   *[forfeit] Berichtigt: { $second } hat eine Forderung von { $first } abgelehnt.
}

result-disputed = Dieses Ergebnis wird bestritten, und die Turnierleitung entscheidet.
result-annulled = Dieses Ergebnis wurde annulliert.
result-decide-dispute = Ein Ergebnis wird bestritten und braucht Ihre Entscheidung.
result-decide-unconfirmed = Ein Ergebnis wurde nicht bestätigt und braucht Ihre Entscheidung.
result-how-to-confirm = Antworten Sie mit „bestätigen“, wenn das stimmt, oder mit „bestreiten“, wenn nicht.
result-counts-on = Ohne Antwort zählt es ab { $time }.
result-goes-to-organisers = Ohne Antwort geht es an die Turnierleitung.

result-how-to-dispute = { $days ->
    [one] Wenn es falsch ist, antworten Sie innerhalb von { $days } Tag nach der Meldung mit „bestreiten“.
   *[other] Wenn es falsch ist, antworten Sie innerhalb von { $days } Tagen nach der Meldung mit „bestreiten“.
}

reply-uphold = uphold result { $number }
reply-uphold-meaning = lässt es zählen, wie es ist
reply-correct = correct result { $number } to { $second } beat { $first } because …
reply-correct-meaning = ändert es
reply-annul = annul result { $number } because …
reply-annul-meaning = streicht es
dispute-unexplained = { $name } bestreitet es, ohne einen Grund zu nennen.
dispute-in-words = { $name } bestreitet es: „{ $words }“

dispute-by-account = { $outcome ->
    [win] { $name } bestreitet es und sagt, dass { $first } gegen { $second } gewonnen hat.
    [draw] { $name } bestreitet es und sagt, dass die Partie remis ausging.
   *[forfeit] { $name } bestreitet es und sagt, dass { $second } eine Forderung von { $first } abgelehnt hat.
}
result-with-white = { $result }; Weiß hatte { $white }
result-white = Die weißen Steine führte { $white }.
