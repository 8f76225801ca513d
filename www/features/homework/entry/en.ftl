allowed-homework = It is not a whole homework link, or comes from a later version of Queenstep.
activity-homework = Homework
