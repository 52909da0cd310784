<#-- The arithmetic: for each step the formula in words, the numbers put in, and the result. -->
<#macro block working>
<div class="working">
<p class="intro">${working.intro}</p>
<#list working.sections as section>
<#local last = section.steps?last>
<details<#if section.open> open</#if>>
<summary><h3>${section.title}</h3> <span class="outcome">${last.title} <b>${last.result}</b></span></summary>
<ol class="steps">
<#list section.steps as step>
<li><b>${step.title}</b><#if step.formula?has_content><p class="formula">${step.formula}</p><p class="numbers">${step.numbers}</p></#if><p class="result">${step.result}</p><#list step.notes as note><p class="note">${note}</p></#list></li>
</#list>
</ol>
</details>
</#list>
</div>
</#macro>
