## Starting

serve-ready = Open this address in your browser. Ctrl-C stops the server.
serve-not-opened = no browser could be opened, so copy the address into one yourself.
serve-port-taken = port { $port } is in use, perhaps by another `agon serve`. Choose another with --port, or any free one with --port 0.
serve-port-refused = cannot listen on port { $port } ({ $cause }). Choose one from 1024 up with --port.
serve-users-unknown = this system does not say who opened a connection, so other users of this machine can use the page too.
serve-needs-script = Agon needs JavaScript. Allow it for this address, or use the command line.

## Refusals

serve-other-host = Agon answers only at 127.0.0.1 and localhost. Use the address that `agon serve` printed.
serve-other-site = this request came from another site, and only Agon's own page may ask.
serve-other-user = this Agon belongs to another user of this machine. Start your own with `agon serve`.
serve-no-route = nothing is served at this address by this method.
serve-too-large = the request is larger than the limit of { $limit }. Send less, or use the command line.
serve-too-slow = the request did not arrive whole in time. Send it again.
serve-not-json = send the body as JSON, with Content-Type: application/json.
serve-malformed = the request cannot be read: { $cause }
serve-bug = Agon itself failed, through no fault of yours. The terminal in which it runs has the details.
serve-exam = hints and editorials are closed during the exam.
serve-no-problem = there is no problem called “{ $name }”.
serve-no-lesson = there is no lesson called “{ $name }”.
serve-no-submission = there is no submission { $id }.
serve-no-attachment = the attachments folder has no file “{ $name }”.
serve-download-large = this is larger than the limit of { $limit } for a download. Take it from the problem's folder, or with `agon start`.

## A request's path and query

address-bad = this address cannot be read: { $cause }
address-not-submission = “{ $value }” is not a submission's number. The history lists them.
address-not-text = its % codes do not spell any text. Encode each name in UTF-8.
address-not-number = { $name } is “{ $value }”. Give a whole number from 0 to { $most }.
address-not-boolean = { $name } is “{ $value }”. Give true or false.
address-missing = it has no { $name }. Add { $name }=… after the question mark.
address-repeated = it has { $name } twice. Give it once.
address-other = one of its values is not of the right kind. Check it for a typing mistake.

## Jobs

serve-queue-full = the queue is full, with { $count } jobs waiting, so this one was not accepted. Try again when some have finished.
serve-no-job = this run is no longer known, as happens when Agon restarts. Run it again.
serve-problem-changed = the files of “{ $name }” have changed since this was sent, so it was not judged. Open it in the editor and submit it again.
serve-problem-uncertain = an older Agon took this submission, and did not note which problem called “{ $name }” it is for. Open it in the editor and submit it again.
serve-no-language = give a `language`, or a `file` name with an extension.
serve-bad-name = a file's name must be 1 to { $limit } bytes long, without folders or control characters. Rename the file.
serve-not-discardable = only a submission that was cancelled or could not be judged can be discarded.

## Games

serve-no-game = there is no game called “{ $name }”. The games are nim, misere, staircase and bachet.
serve-no-position = this input does not begin with a position of this game.
serve-last-row-bad = the table cannot go up to “{ $text }”. Give a whole number from 0 to { $limit }.
serve-too-many-moves = a game may have at most { $limit } of your moves. Start a new one.
