### The German of ../en/mail-club.ftl, which has the comments.

announcement-from = Eine Nachricht von { $name }
announcement-from-organisers = Eine Nachricht der Turnierleitung
announcement-to-all = Diese Nachricht ging an alle Mitglieder. Eine Antwort in gewöhnlichen Worten geht an die Turnierleitung.
announcement-to-players = Diese Nachricht ging an alle, die im Wettbewerb „{ $competition }“ spielen. Eine Antwort in gewöhnlichen Worten geht an die Turnierleitung.
entries-open-subject = { $name }: Die Anmeldung ist eröffnet
entries-open = Sie können sich jetzt für das Turnier „{ $name }“ anmelden.
closed-subject = Der Verein hat geschlossen
closed-on = Der Verein hat am { $date } geschlossen.
closed-from = Der Verein hat von { $dates } geschlossen.
closed-what-goes-on = Partien per E-Mail gehen weiter, und die Fristen bleiben, wie sie sind. Eine Forderung in der Rangliste ruht, solange der Verein geschlossen hat.
rules-changed-subject = Eine Änderung der Regeln
rules-changed = Die Turnierleitung hat die Regeln des Vereins geändert.
rules-change = { $is } statt { $was }
rules-kept-by-games = Für die Uhr einer laufenden Partie gelten weiter die Regeln, mit denen sie begonnen hat.
rules-subject = Was in unserem Verein gilt
rules-numbers = Das sind die Zahlen in den Regeln des Vereins.
rules-value-and-name = { $value } („{ $name }“)
rules-how-to-change = Um eine zu ändern, nennen Sie ihren Namen, zum Beispiel „set rule reach to 3“.

rule-name = { $rule ->
    [moves_per_period] Züge je Zeitabschnitt einer Partie per E-Mail
    [long_move_days] Tage für einen Zug bis zur Zeitstrafe
    [notice_by_day] Tage, in denen ein längeres Nachdenken anzukündigen ist
    [penalty_days] Tage, die die Zeitstrafe kostet
    [early_warning_days] Tage für einen Zug bis zur Warnung
    [reminder_days] Tage für einen Zug bis zur Erinnerung
    [reminder_days_with_notice] Tage bis zur Erinnerung, wenn längeres Nachdenken angekündigt ist
    [final_warning_hours] Stunden zwischen der letzten Warnung und dem Ende der Frist
    [blitz_final_warning_hours] Stunden zwischen der letzten Warnung und dem Ende der Frist, beim Blitz
    [moves_between_offers] Züge zwischen einem Remisangebot und dem nächsten
    [dates_a_year] Urlaubstage im Jahr
    [shortest] Tage, die ein Urlaub mindestens dauert
    [invitation_days] Tage, die eine Einladung gilt
    [half_point_byes] Runden im Schweizer System, die Sie für einen halben Punkt aussetzen können
    [reach] Spieler über Ihnen, die Sie in der Rangliste fordern dürfen
    [challenge_days] Tage, die eine Forderung gilt
    [game_days] Tage, in denen eine angenommene Forderung zu spielen ist
    [idle_days] Tage ohne Ranglistenpartie, bis die Turnierleitung davon erfährt
    [play_off_games] Ranglistenpartien, die für den Stichkampf nötig sind
    [confirm_hours] Stunden, nach denen ein Ergebnis auch ohne Antwort zählt
    [dispute_days] Tage, in denen ein Ergebnis bestritten werden kann
    [renewal_reminder_days] Tage zwischen der Erinnerung und dem Ablauf einer Mitgliedschaft
   *[hour] Stunde, zu der der Wochenbrief verschickt wird
}

honours-title = Die Sieger auf unserer Ehrentafel
honours-none = Bisher wurde noch kein Wettbewerb gewonnen.
honour-ladder = Spitze der Rangliste, Saison { $season }
