template = One template for all five
tour-offer = Start the lesson, a guided tour
tour-start = Take the guided tour
tour-offer-pattern = Start the second lesson
tour-start-pattern = Second lesson: four problems
tour-start-lab = Third lesson: a lab in My code
