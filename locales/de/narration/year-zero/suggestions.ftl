## Weitere Vorschläge für die Archetypen

agenda-ambitious-scientist-2 = Beweise deine Theorie, bevor jemand die Spuren vernichtet.
agenda-ambitious-scientist-3 = Finde heraus, was deine Mentorin in der Nacht ihres Verschwindens entdeckt hat.
secret-ambitious-scientist-2 = Ein Exemplar fehlt, und du hast die Liste gefälscht.
secret-ambitious-scientist-3 = Du hast das Serum zuerst an dir selbst erprobt.
weakness-ambitious-scientist-2 = Du leugnest alles, was du nicht messen kannst.
weakness-ambitious-scientist-3 = Du kannst keinen Fehler zugeben.

agenda-brave-adventurer-2 = Finde die Expedition, die nie zurückkam.
agenda-brave-adventurer-3 = Bring zurück, was du aus dem Grab genommen hast.
secret-brave-adventurer-2 = Du weißt, dass dieser Weg nicht sicher ist, und hast das Gegenteil behauptet.
secret-brave-adventurer-3 = Seit der Höhle folgt dir etwas.
weakness-brave-adventurer-2 = Du kehrst niemals um.
weakness-brave-adventurer-3 = Du verbirgst deine Verletzungen, bis du zusammenbrichst.

agenda-brawny-protector-2 = Halte die Gruppe bis zum Morgen zusammen.
agenda-brawny-protector-3 = Töte das Ding, das deinen Bruder geholt hat.
secret-brawny-protector-2 = Du hast die Tür verriegelt, als noch jemand draußen war.
secret-brawny-protector-3 = An manchen Morgen hast du Blut an den Händen und weißt nicht, wessen.
weakness-brawny-protector-2 = Du bittest nie um Hilfe.
weakness-brawny-protector-3 = Du rennst auf jeden Schrei zu.

agenda-cynical-survivor-2 = Finde heraus, wer von den anderen schon verwandelt ist.
agenda-cynical-survivor-3 = Brenn den Ort nieder, damit es nie wieder geschieht.
secret-cynical-survivor-2 = Du hast ihm jemand anderen an deiner Stelle versprochen.
secret-cynical-survivor-3 = Du trägst den Namen von jemandem, der es nicht hinausgeschafft hat.
weakness-cynical-survivor-2 = Du hortest, was andere brauchen.
weakness-cynical-survivor-3 = Du gibst andere zu früh verloren.

agenda-devoted-caregiver-2 = Finde ein Heilmittel, bevor die anderen merken, wer krank ist.
agenda-devoted-caregiver-3 = Halte das Versprechen, das du an einem Sterbebett gegeben hast.
secret-devoted-caregiver-2 = Du hast den Totenschein unterschrieben, als sich der Körper noch bewegte.
secret-devoted-caregiver-3 = Du fütterst noch immer, was in deinem Keller ist.
weakness-devoted-caregiver-2 = Du glaubst, dass sich alles heilen lässt.
weakness-devoted-caregiver-3 = Du schläfst nicht, solange jemand Schmerzen hat.

agenda-enigmatic-artist-2 = Sieh sein Gesicht und vollende das Porträt.
agenda-enigmatic-artist-3 = Vernichte jede Kopie deines letzten Werks.
secret-enigmatic-artist-2 = Eine Tote sagt dir, was du zeichnen sollst.
secret-enigmatic-artist-3 = Du hast einen Mann sterben sehen und weitergezeichnet.
weakness-enigmatic-artist-2 = Du traust deinen Träumen mehr als deinen Freunden.
weakness-enigmatic-artist-3 = Du gehst ohne ein Wort davon.

agenda-fearless-youth-2 = Finde den Freund, den die Erwachsenen nicht mehr suchen.
agenda-fearless-youth-3 = Beende das Spiel, das du im leeren Haus begonnen hast.
secret-fearless-youth-2 = Die Mutprobe, bei der dein Freund starb, war deine Idee.
secret-fearless-youth-3 = Deine Eltern sind seit dem Sommer nicht mehr deine Eltern.
weakness-fearless-youth-2 = Du hältst jede Warnung für einen Scherz.
weakness-fearless-youth-3 = Du musst alles anfassen.

agenda-seasoned-detective-2 = Finde heraus, wer dir Briefe in der Handschrift eines Toten schickt.
agenda-seasoned-detective-3 = Erreiche das nächste Opfer vor dem Mörder.
secret-seasoned-detective-2 = Du hast das einzige Foto verbrannt, das den Mörder zeigte.
secret-seasoned-detective-3 = Du weißt, wo dein vermisster Partner begraben liegt.
weakness-seasoned-detective-2 = Du behältst zu lange für dich, was du weißt.
weakness-seasoned-detective-3 = Du brauchst einen Schluck, bevor du eine Tür öffnest.
