<#-- The calculator, for an iframe. Its script redraws the parts with these ids and classes. -->
<#import "/embed/layout.ftlh" as layout>
<#import "/parts/answer.ftlh" as answers>
<#import "/parts/steps.ftlh" as steps>
<#import "/calculator/calculator.ftlh" as live>
<@layout.frame>
<h1>${page.title}</h1>
<section id="answer" aria-label="The answer">
<@answers.block answer/>
</section>
<@live.block calculator/>
<details id="steps">
<summary>The arithmetic, step by step</summary>
<@steps.block working/>
</details>
<div id="disclosure" class="costlab">
<p><small><span class="ties">${disclosure.sentence}</span> See the working: <a href="${root}${scenario}">${page.title}</a>.<#if site.publisher?has_content> Publisher: ${site.publisher?remove_ending(".")}.</#if></small></p>
<ul class="points tie-notes"><#list disclosure.notes as note><li>${note}</li></#list></ul>
</div>
</@layout.frame>
