### The German of ../en/pages.ftl, which has the comments.

page-skip = Zum Inhalt der Seite springen
page-menu-club = Der Verein
page-menu-own = Ihre eigenen Seiten
page-menu-section = Dieser Bereich
page-footer = { $club } · Schiedsrichter ist pawnpost

page-menu-ladder = Rangliste
page-menu-competitions = Turniere
page-menu-games = Partien
page-menu-rules = Regeln
page-menu-my-games = Meine Partien
page-menu-my-data = Meine Daten
page-menu-desk = Turnierleitung
page-menu-sign-in = Einloggen
page-menu-join = Mitglied werden
page-menu-rehearsal = Probelauf

page-not-found-title = Diese Seite gibt es nicht
page-not-found = Unter dieser Adresse ist nichts zu finden.
page-organisers-only-title = Nur für die Turnierleitung
page-organisers-only = Diese Seite ist der Turnierleitung des Vereins vorbehalten.
page-wrong-method = Diese Adresse lässt sich so nicht als Seite öffnen. Bitte beginnen Sie beim Menü.
page-too-slow-title = Das dauert zu lange
page-too-slow = Der Server des Vereins ist innerhalb einer Minute nicht fertig geworden. Falls Sie ein Formular abgeschickt haben, wird es vielleicht noch bearbeitet. Bitte sehen Sie deshalb erst nach, bevor Sie es noch einmal abschicken.
page-fault-title = Etwas ist schiefgegangen
page-fault = Der Server des Vereins hat eine Störung, und es wurde nichts ausgeführt. Bitte versuchen Sie es später noch einmal, oder schreiben Sie eine E-Mail.
page-nothing-done-title = Es wurde nichts ausgeführt
page-form-stale = Dieses Formular stammt nicht von einer unserer aktuellen Seiten. Bitte öffnen Sie die Seite neu, und versuchen Sie es noch einmal.
page-form-too-large = Das Formular ist zu groß oder nicht lesbar.

page-changed-since-asked = Es wurde noch nichts ausgeführt. Seit unserer Frage hat sich etwas geändert.
page-nothing-done = Es wurde nichts ausgeführt.
page-done = Das ist erledigt.
page-typed-on-website = { $typed } (auf der Website)

page-form-choose = Bitte wählen…
page-form-incomplete = Bitte füllen Sie alle nötigen Felder aus.
page-form-not-a-number = „{ $text }“ ist keine ganze Zahl in passender Größe.
page-form-not-a-date = „{ $text }“ können wir nicht lesen: Schreiben Sie ein Datum wie 2027-05-03 oder „3. Mai“.
page-form-not-a-time = „{ $text }“ können wir nicht als Datum oder Uhrzeit lesen.
page-form-unreadable = „{ $text }“ können wir nicht lesen: { $reason }.
page-form-not-understood = Wir haben das Formular nicht verstanden.

page-date-month = { $number ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
page-date = { $day }. { $month } { $year }

page-board-piece = { $role ->
    [king] König auf { $from }
    [queen] Dame auf { $from }
    [rook] Turm auf { $from }
    [bishop] Läufer auf { $from }
    [knight] Springer auf { $from }
   *[pawn] Bauer auf { $from }
}
page-board-castles = König rochiert nach { $square }
page-board-takes = { $role ->
    [king] König schlägt auf { $square }
    [queen] Dame schlägt auf { $square }
    [rook] Turm schlägt auf { $square }
    [bishop] Läufer schlägt auf { $square }
    [knight] Springer schlägt auf { $square }
   *[pawn] Bauer schlägt auf { $square }
}
page-board-goes = { $role ->
    [king] König nach { $square }
    [queen] Dame nach { $square }
    [rook] Turm nach { $square }
    [bishop] Läufer nach { $square }
    [knight] Springer nach { $square }
   *[pawn] Bauer nach { $square }
}

page-done-already = Das wurde schon beim ersten Abschicken des Formulars erledigt und jetzt nicht wiederholt.
page-line-not-kept = „{ $line }“ wurde nicht gespeichert. { $reason }
page-join-address = Ihre E-Mail-Adresse
page-join-junior = Ich bin unter 18
