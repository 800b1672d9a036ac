### The German of ../en/mail-frame.ftl, which has the comments.

mail-last-answer = Wir haben heute schon viele Mails von Ihnen beantwortet. Für den Rest des Tages gelten Ihre Züge und Befehle weiterhin, aber eine Mail, die nichts ändert, bleibt vielleicht ohne Antwort.
mail-for = Diese Mail ist für { $name }.
mail-for-contact = Diese Mail ist für { $name }. Dieses Mitglied hat keine E-Mail; bitte geben Sie sie weiter, und antworten Sie in seinem Namen.
mail-for-guardian = Dies ist Ihre Kopie einer Mail an { $name }. Eine Antwort darauf bewirkt nichts im Namen dieses Mitglieds.
mail-tag-for = { $tag }, für { $name }
mail-fact = { $label }: { $value }
mail-reply = „{ $words }“ { $meaning }.
mail-link = { $text }:
mail-own-row = (Sie)
mail-button = Mit einem Klick, „{ $label }“:
mail-keep-private = Die letzte Zeile weist eine Antwort als Ihre aus; bitte geben Sie sie nicht weiter.
