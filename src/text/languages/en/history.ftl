## What the club itself notes in the history.

history-hourly-job = The hourly job
history-mailing = A mail to many members
history-held-unwarned = Our warning did not arrive, so the clock of { $name } in game { $game } stands still from { $since }.
history-held-unheard = A mail from the player cannot be fetched, so the clock of { $name } in game { $game } stands still from { $since }.
history-reached = A mail has gone to { $address }, so the clock runs again.
history-mail-failed = Mail to { $address } failed: { $reason }
history-dropped = (Our { $kind } mail of { $written_on } never went, and was dropped from the outbox.)
history-set-aside = A mail was set aside: { $cause }
history-refused = (A mail came that was refused because { $cause }.)
history-automatic = (A mail came that looked automatic, like an out-of-office reply. It was not acted on.)
history-key-elsewhere = A reply came from { $address }, which is not this member's address
history-link-asked = A link to sign in was asked for on the website
history-unanswered = (Not answered: the day's cap on answers had been reached.)
history-ratings-failed = The ratings could not be refreshed: { $reason }
history-clock-was-ahead = The system clock had been ahead, and the deadlines were put right
history-restored = The club's records were restored from a backup
history-reading-announced = The members were told how their mail is now read
history-erased = (erased)
history-secret = (secret until the game is over)

## Why a mail was set aside. Each is a clause that follows “because” or “The reason is that”.

cause-unfetched = the club's mailbox, where it came on { $date }, will not hand it over
cause-our-fault = it met a fault in our program

## The same for a mail that is beyond a limit.

cause-too-large = it is larger than { $most } MB
cause-long-headers = its headers are longer than { $most } KB
cause-too-many-parts = it has more than { $most } parts
cause-deep-parts = its parts are nested more than { $most } deep
cause-deep-html = its HTML is nested more than { $most } deep
cause-too-many-commands = it holds more than { $most } commands
cause-not-mail = it is not a mail
