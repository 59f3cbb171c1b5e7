list_tasks:
  - list my tasks
  - show open to-dos
  - what is on my plate today
  - anything overdue
  - what do I still need to buy
  - what must get done this week
list_completed_tasks:
  - list completed tasks
  - show finished to-dos
  - what did I get done last week
  - did I already tick off the rent
  - recap my accomplishments for standup
  - which chores are behind me
get_task:
  - get a task
  - show a to-do's details
  - when is that one due
  - what did I note on this item
  - which email did this reminder come from
  - is that errand still open
create_task:
  - create a task
  - add a to-do
  - remind me to call the plumber Friday
  - put milk on my shopping list
  - I must not forget to renew my passport
  - break that item into a smaller step
update_task:
  - update a task
  - change a to-do's due date
  - push that errand to next week
  - reword this reminder
  - add the phone number to that item
  - it has no deadline any more
complete_task:
  - complete a task
  - mark a to-do as done
  - tick that off
  - I finished the laundry
  - cross milk off the list
  - that one is taken care of
reopen_task:
  - reopen a task
  - mark a to-do as not done
  - untick that
  - I checked it off too early
  - turns out that still needs doing
  - bring the finished errand back
move_task:
  - move a task to another list
  - reorder a to-do
  - bump that to the top
  - make this a step of the bigger item
  - that belongs under work and not home
  - pull the subtask out on its own
delete_task:
  - delete a task
  - remove a to-do
  - forget about that errand
  - I added that reminder twice
  - scrap this item as it is not happening
  - take it off my list without finishing it
clear_completed_tasks:
  - clear completed tasks
  - hide finished to-dos
  - tidy away everything I ticked off
  - sweep out the crossed-off items
  - show only what is left from now on
  - declutter my checklist
list_task_lists:
  - list my task lists
  - show my to-do lists
  - which checklists do I keep
  - do I have one for groceries
  - how are my reminders grouped
  - find the id of my work list
get_task_list:
  - get a task list
  - show a to-do list's name
  - which one is my main checklist
  - where do new reminders land
  - when did that list last change
  - what is this checklist called
create_task_list:
  - create a task list
  - make a new to-do list
  - start a packing checklist
  - I want groceries kept separately
  - set up a place for wedding errands
  - begin a list for the move
rename_task_list:
  - rename a task list
  - change a to-do list's title
  - call that checklist something else
  - My Tasks should say Personal
  - fix the spelling of my groceries list
  - relabel the errands group
delete_task_list:
  - delete a task list
  - remove a whole to-do list
  - the trip is over so ditch the packing checklist
  - throw out that list and all its items
  - get rid of my old project reminders group
  - I never use the someday list
