### The German of ../en/refusals-leave.ftl, which has the comments.

refusal-leave-backwards = Der letzte Tag ({ $last }) liegt vor dem ersten. Bitte schreiben Sie das frühere Datum zuerst.
    .page = Der letzte Tag ({ $last }) liegt vor dem ersten.
refusal-leave-in-the-past = Urlaub kann nicht in der Vergangenheit beginnen, und { $first } ist schon vorbei (Regel V2). Er kann heute beginnen.
refusal-leave-too-short = { $days ->
    [one] { $shortest ->
        [one] { $asked }: Das ist nur { $days } Tag. Urlaub dauert mindestens { $shortest } Tag am Stück (Regel V2).
       *[other] { $asked }: Das ist nur { $days } Tag. Urlaub dauert mindestens { $shortest } Tage am Stück (Regel V2).
    }
   *[other] { $shortest ->
        [one] { $asked }: Das sind nur { $days } Tage. Urlaub dauert mindestens { $shortest } Tag am Stück (Regel V2).
       *[other] { $asked }: Das sind nur { $days } Tage. Urlaub dauert mindestens { $shortest } Tage am Stück (Regel V2).
    }
}
refusal-leave-overlaps = Der Zeitraum { $asked } überschneidet sich mit Ihrem Urlaub von { $booked } (Regel V2). Um diesen zu verlängern, nennen Sie nur die Tage unmittelbar davor oder danach.
refusal-leave-over-allowance = { $wanted ->
    [one] Für { $asked } brauchen Sie { $wanted } Tag im Jahr { $year }, und Sie haben in dem Jahr nur noch { $left } übrig (Regel V1).
   *[other] Für { $asked } brauchen Sie { $wanted } Tage im Jahr { $year }, und Sie haben in dem Jahr nur noch { $left } übrig (Regel V1).
}
refusal-leave-too-far-ahead = Bis { $last } sind es noch mehr als zwei Jahre. Bitte prüfen Sie die Jahreszahl.

refusal-leave-nothing-to-cancel = Sie haben keinen solchen Urlaub, den Sie stornieren könnten.
refusal-leave-already-begun = Ihr Urlaub von { $booked } hat begonnen und lässt sich deshalb nicht mehr stornieren (Regel V6). Jeder Zug beendet ihn.
refusal-leave-cancel-item = „Urlaub stornieren { $first }“
refusal-leave-which-to-cancel = Sie haben mehr als einen Urlaub eingetragen. Schreiben Sie { $choices }.
    .page = Sie haben mehr als einen Urlaub eingetragen. Für jeden gibt es unter „Meine Daten“ eine eigene Schaltfläche.
refusal-not-on-leave = Sie sind heute nicht im Urlaub. Um einen Urlaub zu streichen, der noch nicht begonnen hat, schreiben Sie „Urlaub stornieren“.
    .page = Sie sind heute nicht im Urlaub.
refusal-too-soon-back = { $shortest ->
    [one] Urlaub dauert mindestens { $shortest } Tag, deshalb wirkt dieses Wort erst ab { $from } (Regel V4). Jeder Zug beendet Ihren Urlaub sofort.
   *[other] Urlaub dauert mindestens { $shortest } Tage, deshalb wirkt dieses Wort erst ab { $from } (Regel V4). Jeder Zug beendet Ihren Urlaub sofort.
}
    .page = Urlaub hat eine Mindestdauer, deshalb können Sie ihn auf diese Weise erst ab { $from } beenden (Regel V4). Jeder Zug beendet Ihren Urlaub sofort.
