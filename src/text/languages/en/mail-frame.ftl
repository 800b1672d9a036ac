### What any mail may have around its news.

## Notes at the top. $name is the member whom the mail is for.

mail-last-answer = We have answered many mails from you today. For the rest of the day your moves and commands still count, but a mail that changes nothing may get no answer.
mail-for = This mail is for { $name }.
mail-for-contact = This mail is for { $name }, who has no email. Please pass it on, and reply on their behalf.
mail-for-guardian = This is your copy of a mail to { $name }. A reply to it does nothing in their name.

# A tag is the label in brackets before a subject, such as “Your move” or the club's name.
mail-tag-for = { $tag }, for { $name }

## The layout of lists, tables and links.

# A row of a table with two columns, in plain text.
mail-fact = { $label }: { $value }

# Words to type, and what they do. They come from a pair of messages reply-… and reply-…-meaning, or from the help in
# words.toml.
mail-reply = “{ $words }” { $meaning }.

# In plain text, the line above the address of a link.
mail-link = { $text }:

# In plain text, it marks the reader's own row of a table.
mail-own-row = (you)

# In plain text, the line above the address that a button would open.
mail-button = With one tap, “{ $label }”:

## The foot of a mail. The line with the key comes after it.

# It follows the message mail-for.
mail-keep-private = Its last line shows that a reply is yours; please keep it private.
