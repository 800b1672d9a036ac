### Mails that ask for a yes, or that announce a move. The page that answers a question shows the first group too.

## The question and its buttons. $action is a message from actions.ftl.

question-about-several = Do you want this to be done?
answer-yes-label = Yes
answer-no-label = No
question-unless-stopped = Unless you stop us, we will { $action }.
question-about-one = Do you want to { $action }?
answer-yes-to-action = Yes, { $action }
question-one-of-several = You would { $action }.
question-which = Which did you mean in game { $game } against { $opponent }?
question-choice = Reply “{ $number }” to { $action }.
question-which-reading = Which did you mean?
question-choice-summary = Reply “{ $number }” for this: { $summary }
answer-number-label = Number { $number }
answer-none-label = None of these

## The words that the buttons send, which must be commands in words.toml.

answer-yes = yes
answer-no = no

## Tags, which stand in brackets before a subject, and the question again in a warning.

tag-about-to-be-played = About to be played
tag-please-confirm = Please confirm
question-still-open = Our question is still open
question-still-open-words = These words would go with it:

## How to answer, and by when. Up to three of these make one paragraph.

question-how-to-stop = We will do so soon after { $time }, at no cost to your clock. To stop it, reply “no”. To have it played now, reply “yes”.
question-stopped = We have not played it, and will now wait for your word.
question-last-chance = We have not played it, but your time for any other move has run out.
question-need-number = We still need the number, in a reply to this mail.
question-need-yes-or-no = We still need a plain yes or no, in a reply to this mail.
question-waiting = Nothing is done until you reply.
question-yes-or-no = Reply “yes” to do it, or “no” to drop it. Nothing is done until you do.
question-free-until = An answer by { $until } costs you no thinking time.

question-time-runs-out = { $is_past ->
    [yes] { $is_choice ->
        [yes] Your time ran out on { $deadline }. After that, only a number to this question can save the game, and it must reach us by { $until }.
       *[no] Your time ran out on { $deadline }. After that, only a “yes” to this question can save the game, and it must reach us by { $until }.
    }
   *[no] { $is_choice ->
        [yes] Your time runs out on { $deadline }. After that, only a number to this question can save the game, and it must reach us by { $until }.
       *[no] Your time runs out on { $deadline }. After that, only a “yes” to this question can save the game, and it must reach us by { $until }.
    }
}

# The tag of the mail that a button sends to us.
tag-answer = Answer

question-on-website = Or answer on the club's website

## What a yes would do.

question-board-after = The board would then look like this.
question-ruled-out = You may have meant another competition, but the game cannot count there. { $reason }
question-declines-draw = Moving declines the draw that { $opponent } has offered.
question-message = Your message to { $opponent } would be:
question-conditions = The conditional moves would be:
question-words-with-move = These words go to { $opponent } with the move:
question-words-with-move-unnamed = These words go to your opponent with the move:

## Why we ask. What the reader wrote is quoted after the colon.

doubt-unread = We ask because your mail is read by a program, which did not understand these words:
doubt-also-unread = Not all of these words were understood. A yes does only what is said above.
doubt-no-key = We ask because the mail was not a reply to one of ours, and anybody can put your address on a mail. If you did not send it, do nothing. The words were:
doubt-other-game = We ask because your mail was a reply to one about something else. The words were:
doubt-old-mail = We ask because you answered an older mail, and the position has changed since. The words were:
doubt-unclear = We ask because we are not sure that this is what you meant. The words were:
doubt-from-today = We ask because leave cannot start in the past (rule V2). It can start from today. The words were:
doubt-organiser = We always ask before carrying out an organiser's commands. Nothing above has happened yet. The words were:
question-passed-on = Your mail has also gone to the organisers, so that a person reads it. If the dates are not right, reply with others, as in “leave 3 May to 17 May”. You wrote:
doubt-preference = We ask because you chose to confirm each move. The words were:

## Under the words that we did not understand.

advice-delete-footer = If your mail program adds them, please delete them from your answer.
advice-footer-learnt = If they are a signature or a footer, we will know them next time.
advice-passed-on = If you say no, or do not answer within two days, the organisers get your mail to read.
advice-say = To send { $opponent } a message, begin it with “say”.
advice-say-unnamed = To send your opponent a message, begin it with “say”.
advice-chat = If you like to write letters, reply “chat on”: this move is then played and the words are passed on, and later moves are played after an hour with no need to answer.
question-which-competition = Which competition was that game in?
question-choice-competition = Reply “{ $number }”, or “{ $competition }”, to { $action }.
question-choice-competition-summary = Reply “{ $number }”, or “{ $competition }”, for this: { $summary }
doubt-shortest-leave = Leave lasts at least { $days } days in a row (rule V2), so we offer that many.
