### The German of ../en/mail-leave.ftl, which has the comments.

leave-booked-subject = Ihr Urlaub ist eingetragen

leave-booked = { $days ->
    [one] Ihr Urlaub ist eingetragen: { $dates } ({ $days } Tag).
   *[other] Ihr Urlaub ist eingetragen: { $dates } ({ $days } Tage).
}

leave-extended-subject = Ihr Urlaub ist verlängert

leave-extended = { $days ->
    [one] Ihr Urlaub ist verlängert. Er gilt jetzt am { $dates } ({ $days } Tag).
   *[other] Ihr Urlaub ist verlängert. Er gilt jetzt von { $dates } ({ $days } Tage).
}

leave-cancelled-subject = Ihr Urlaub ist storniert
leave-cancelled = Ihr Urlaub von { $dates } ist storniert.
leave-back-subject = Schön, dass Sie wieder da sind
leave-ended = Ihr Urlaub ist zu Ende, und Ihre Uhren laufen wieder.
leave-suspended-until = Die Turnierleitung hat Ihre Uhren von { $from } bis { $until } angehalten.
leave-suspended = Die Turnierleitung hat Ihre Uhren ab { $from } bis auf Weiteres angehalten.
leave-suspended-subject = Ihre Uhren sind angehalten
leave-resumed = Ihre Uhren laufen wieder.
leave-clocks-stand = An diesen Tagen stehen Ihre Uhren in allen Ihren Partien still. Wenn Sie währenddessen in irgendeiner Partie ziehen, endet Ihr Urlaub.
leave-none-used = Das kostet Sie keinen Urlaub. Sobald Sie in irgendeiner Partie ziehen, laufen Ihre Uhren wieder.
leave-deadline-stays = Urlaub verschiebt keine Turnierfrist. Ihre Partien im Turnier „{ $competition }“ müssen trotzdem bis { $deadline } beendet sein, sofern die Turnierleitung die Frist nicht verlängert.
leave-games = Ihre Partien
leave-opponents-told = Ihre Gegner wissen Bescheid.

leave-partly-given-back = { $days ->
    [one] Angerechnet wird er für { $dates } ({ $days } Tag); den Rest erhalten Sie zurück.
   *[other] Angerechnet wird er für { $dates } ({ $days } Tage); den Rest erhalten Sie zurück.
}

leave-all-given-back = Sie erhalten alle diese Urlaubstage zurück.

leave-left-item = { $days ->
    [one] { $days } Urlaubstag für { $year }
   *[other] { $days } Urlaubstage für { $year }
}

leave-left = Sie haben noch { $years }.
away-booked-subject = { $name } nimmt Urlaub

away-booked = { $days ->
    [one] { $name } hat Urlaub am { $dates } ({ $days } Tag) eingetragen.
   *[other] { $name } hat Urlaub von { $dates } ({ $days } Tage) eingetragen.
}

away-extended-subject = { $name } verlängert den Urlaub

away-extended = { $days ->
    [one] Der Urlaub von { $name } gilt jetzt am { $dates } ({ $days } Tag).
   *[other] Der Urlaub von { $name } gilt jetzt von { $dates } ({ $days } Tage).
}

away-cancelled-subject = { $name } hat den Urlaub storniert
away-cancelled = { $name } nimmt den Urlaub von { $dates } nun doch nicht.
away-back-subject = { $name } ist wieder da
away-ended = { $name } ist aus dem Urlaub zurück, der bis { $last } dauern sollte.
away-suspended-until = Die Turnierleitung hat die Uhren von { $name } für die Zeit von { $from } bis { $until } angehalten.
away-suspended = Die Turnierleitung hat die Uhren von { $name } ab { $from } bis auf Weiteres angehalten.
away-suspended-subject = { $name } ist zurzeit verhindert
away-resumed = { $name } ist wieder da, und die Uhren laufen wieder.
away-retired-subject = { $name } hat den Verein verlassen
away-retired = { $name } hat den Verein verlassen. Die Turnierleitung wird über Ihre Partie entscheiden; bis dahin können Sie sie nicht durch Zeitüberschreitung verlieren.
away-your-clock-runs = Die Uhr Ihres Gegners steht an diesen Tagen still, Ihre aber nicht: Wenn Sie am Zug sind, ziehen Sie bitte wie gewohnt.
