### The German of ../en/time-controls.ftl, which has the comments.

rate-doubling = { $rate }, mit Verdopplung für jeden Zug über { $after }
rate-increment = { $first } plus { $added } pro Zug
rate-capped = { $rate }, höchstens { $most }
rate-per-move = { $each } pro Zug
rate-per-move-with-bank = { $each } pro Zug, dazu { $bank } Reserve
rate-triple = Triple Block, { $clock } plus { $added } pro Zug, dazu { $bank } Reserve

rate-explained = { $moves ->
    [one] Sie erhalten { $time } für jeden Zug, und nicht verbrauchte Zeit bleibt Ihnen erhalten.
   *[other] Sie erhalten { $time } für je { $moves } Züge, und nicht verbrauchte Zeit bleibt Ihnen erhalten.
}

rate-doubling-explained = Hat ein Zug schon { $after } gedauert, zählt jeder weitere Tag für diesen Zug doppelt.
rate-increment-explained = Sie haben zu Beginn { $first } und bekommen nach jedem Ihrer Züge { $added } dazu.
rate-capped-explained = Sie haben zu Beginn { $first } und bekommen nach jedem Ihrer Züge { $added } dazu, haben aber nie mehr als { $most }.
rate-per-move-explained = Sie haben { $each } für jeden Zug, und nicht verbrauchte Zeit verfällt.
rate-bank-explained = Sie haben { $each } für jeden Zug. Brauchen Sie länger, geht der Rest von Ihrer Reserve ab. Sie beträgt { $bank } und wird nie aufgefüllt.
rate-triple-explained = Ihre Uhr fasst höchstens { $clock }; läuft sie ab, verlieren Sie. Jeder Ihrer ersten { $moves } Züge bringt Ihnen { $added }. Nach jedem Zug wird die Uhr aus Ihrer Reserve aufgefüllt, soweit diese reicht; zu Beginn beträgt die Reserve { $bank }. Urlaub hält diese Uhr nicht an.
clocks-left-with-bank = { $span } übrig, dazu { $bank } Reserve
clocks-last-possible = Die Partie ist spätestens am { $date } zu Ende.
page-clock-bank = Ihre Reserve
page-clock-adjudicated-after = Abschätzung nach
page-clock-last-possible = Spätestes Ende
refusal-bad-time-control = Wir können „{ $text }“ nicht als Bedenkzeit lesen. Schreiben Sie zum Beispiel 10/30, 10/50 double 20, 30+3 max 60, 3 Tage pro Zug oder triple 50+5 bank 75.
settings-auto-leave = Automatischer Urlaub vor einer Zeitüberschreitung
page-preferences-auto-leave = Eine Woche meines Urlaubs eintragen, kurz bevor ich die Zeit überschreiten würde

action-auto-leave = { $is_on ->
    [yes] kurz vor einer Zeitüberschreitung automatisch Urlaub eintragen lassen
   *[no] vor einer Zeitüberschreitung keinen Urlaub mehr eintragen lassen
}

leave-automatic-subject = Wir haben Urlaub für Sie eingetragen
leave-automatic = Sie hätten in Kürze die Zeit überschritten. Deshalb haben wir, wie von Ihnen gewünscht, Urlaub von { $dates } eingetragen (Regel V8).
leave-automatic-move-now = Bitte ziehen Sie, bevor dieser Urlaub endet, denn dann ist Ihre Zeit um. Er wird für einen Zug nur einmal eingetragen.
away-not-in-game = In Partie { $game } gibt es keinen Urlaub, dort läuft die Uhr Ihres Gegners also weiter.
leave-not-in-game = In Partie { $game } gegen { $opponent } gibt es keinen Urlaub, dort läuft die Uhr also weiter. Ein Zug in dieser Partie beendet Ihren Urlaub nicht.
refusal-control-too-long = Keine Zahl darin darf über 999 liegen.
refusal-control-zero = Sie braucht mindestens einen Tag und einen Zug.
refusal-control-low-cap = Die Zahl nach max darf nicht kleiner sein als die Tage, mit denen Sie beginnen.
refusal-control-per-move = Wenn Sie diese Zeit für jeden Zug meinen, schreiben Sie sie wie in „3 Tage pro Zug“.
